# The tables of perf kmem stat. With rows_only, nothing but callers and blocks.
# The callers of pages and the migrate types have questions of their own, so here a
# caller has no name, and a type is unmovable or other.
function kind(name) { return name == "UNMOVABL" ? "unmovable" : "other" }

{ gsub(/ \|/, " ") }
$1 == "==" { print }
# CALLER-OR-BLOCK allocated=BYTES/MEAN requested=BYTES/MEAN hits=N pingpong=N frag=PERCENT
$NF ~ /%$/ && $2 ~ /\// {
	print $1, "allocated=" $2, "requested=" $3, "hits=" $4, "pingpong=" $5, "frag=" $6
}
# kb=N hits=N order=N TYPE FLAGS for a caller, and the same after pfn=N for a page
$1 ~ /^[0-9]+$/ && $(NF - 2) ~ /^[A-Z]/ {
	print (NF == 7 ? "pfn=" $1 " " : "") "kb=" $(NF - 5), "hits=" $(NF - 4),
		"order=" $(NF - 3), kind($(NF - 2)), $(NF - 1)
	next
}
rows_only { next }

# HEX SHORT-FLAGS FLAGS
/^# [0-9a-f]+:/ { gsub(/:/, ""); print $2, $3, $4 }
/^Total bytes/ { print ($3 == "wasted" ? $3 : substr($3, 1, length($3) - 1)) "=" $NF }
/^Net total/ { print "net=" $NF }
/^Internal fragmentation/ { print "frag=" $NF }
# KIND=REQUESTS/KB
/^Total .* KB \]/ { print ($3 ~ /^failures/ ? "failures" : $2) "=" $(NF - 4) "/" $(NF - 2) }
# order=N unmovable=N other=N, for the orders that have pages
NF == 6 && $1 ~ /^[0-9]+$/ && $2 + $3 + $4 + $5 + $6 {
	print "order=" $1, "unmovable=" $2 + 0, "other=" $3 + $4 + $5 + $6
}
