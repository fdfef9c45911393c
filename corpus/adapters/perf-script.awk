# Folds the text of perf script -F comm,period,ip,sym.
function end() {
	if (weight != "")
		print thread stack, weight
	weight = stack = ""
}

/^\t/ {
	sub(/^[\t ]*[0-9a-f]+ /, "")
	sub(/ \(inlined\) *$/, "")
	stack = ";" $0 stack
	next
}

NF {
	end()
	weight = $NF
	thread = $0
	gsub(/^ +| +[0-9]+ *$/, "", thread)
}

END { end() }
