# Turns a line of `perf sched map` into its time, a word for each CPU, and any legend.
match($0, / *[0-9.]+ secs/) {
	cells = substr($0, 3, RSTART - 3)
	legend = substr($0, RSTART + RLENGTH)
	split(substr($0, RSTART), words)
	line = words[1]
	for (at = 1; at <= length(cells); at += 4) {
		cell = substr(cells, at, 4)
		line = line " " (cell ~ /[^ ]/ ? cell : "_")
	}
	print line, (legend ~ /[^ ]/ ? "|" legend : "")
}
