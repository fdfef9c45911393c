# The table of perf kvm stat report. Times are in microseconds, and the error is the mean's:
# NAME count=N of-count=PERCENT of-time=PERCENT min=US max=US mean=US error=PERCENT
/\+-/ {
	gsub(/\( *\+-|% \)|%|us /, " ")
	name = $1
	for (i = 2; i <= NF - 7; i++)
		name = name " " $i
	print name, "count=" $i, "of-count=" $(i + 1), "of-time=" $(i + 2), "min=" $(i + 3),
		"max=" $(i + 4), "mean=" $(i + 5), "error=" $(i + 6)
}
# count=N time=US
/^Total Samples/ { split($0, part, /[:,]|us\./); print "count=" part[2], "time=" part[4] }
