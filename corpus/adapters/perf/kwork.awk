# The table of perf kwork report or latency. "first" names its first figure.
$1 == "==" { print }
$3 ~ /^[0-9]+$/ && $6 == "ms" {
	print $1 "@" $3 + 0, first "=" $5, "count=" $8, "max=" $10, "from=" $13, "to=" $16
}
/Total count / { print "count=" $4 }
/Total runtime .*:/ { print "total=" $5 }
/Total time span/ { print "span=" $6 }
