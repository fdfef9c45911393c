# The summary of perf trace, by tid, since releases differ in the order of threads.
# With "errors", the failures of each call in place of its times.
function row(text) { print tid, NR, text | "sort -k 1,1n -k 2,2n | cut -d ' ' -f 3-" }

/ events, / {
	gsub(/[(),]/, "")
	tid = $2
	split("", faults)
	for (i = 7; i <= NF; i += 2)
		faults[$i] = $(i - 1)
	if (!errors)
		row($1 " tid=" $2 " events=" $3 " share=" $5 " major=" faults["majfaults"] + 0 \
			" minor=" faults["minfaults"] + 0)
	next
}
NF == 8 && $2 ~ /^[0-9]+$/ {
	if (errors)
		row($1 " failed=" $3)
	else
		row($1 " calls=" $2 " total=" $4 " min=" $5 " avg=" $6 " max=" $7 " error=" $8)
}
errors && NF == 2 && sub(/:$/, "=", $1) { row($1 $2) }
