# Folds the text of perf report -g folded,0,caller,period -F period,comm.
function end() {
	# These samples have no stack.
	if (rest > 0)
		printf "%s %.0f\n", thread, rest
}

/^ / {
	end()
	rest = $1
	thread = $0
	gsub(/^ +[0-9]+  | +$/, "", thread)
	next
}

/^[0-9]+ / {
	weight = $1
	rest -= weight
	sub(/^[0-9]+ /, "")
	gsub(/ \(inlined\)/, "")
	print thread ";" $0, weight
}

END { end() }
