# Joins each line "== KEY" and the first words of the rows below it: KEY: WORD...
sub(/^== /, "") { printf "%s%s:", keys++ ? "\n" : "", $0; next }
{ printf " %s", $1 }
END { print "" }
