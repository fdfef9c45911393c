# One part of perf data convert's JSON, which has a value on each line: -v part=headers or samples.
# A line of the header is a line here; a sample with its frames is one.
BEGIN { about_the_file = "^(header-version|captured-on|data-offset|data-size|feat-offset|arch)=" }
/^\t"/ { inside = $1 == "\"" part "\":"; next }
!inside { next }
/^\t\t}/ { print row; row = "" }
{ sub(/^\t*/, ""); sub(/,$/, "") }
/^[][{}]*$/ || /\[$/ { next }
sub(/": /, "=") { sub(/^"/, "") }
part == "samples" { row = row " " $0; next }
$0 !~ about_the_file { print }
