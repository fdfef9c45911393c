# The rows of perf mem report, without padding, marks of privilege or leading zeros.
# -v columns=N keeps only the first N.
BEGIN { FS = " *; *" }
NF > 1 {
	sub(/^ +/, "")
	sub(/ +$/, "")
	gsub(/\[\.\] /, "")
	gsub(/0x0*/, "0x")
	# perf 6.1 names a level in both of the ways that the sample has.
	gsub(/L1 or L1/, "L1")
	gsub(/L2 or L2/, "L2")
	gsub(/L3 or L3/, "L3")
	gsub(/Local RAM or RAM/, "RAM")
	row = $1
	for (i = 2; i <= NF && (!columns || i <= columns); i++)
		row = row ";" $i
	print row
}
