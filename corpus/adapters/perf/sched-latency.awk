# Cuts `perf sched latency` down to its figures.
{ gsub(/\|/, " ") }
/ avg:/ {
	gsub(/(avg|max|start|end):/, " ")
	print $1, "run=" $2, "switches=" $4, "avg=" $5, "max=" $7, "from=" $10, "to=" $13
}
$1 == "TOTAL:" { print "total run=" $2, "switches=" $4 }
/INFO:.*lost events \(/ { print "lost=" substr($5, 2), "chunks=" $10 }
/INFO:.*switch bugs/ { print "unmatched=" substr($6, 2) }
/INFO:.*unordered/ { print "unordered=" substr($5, 2) }
