# The rows of perf lock contention with all five figures. What follows them is a
# type and a caller, a tid and a name, or an address, a symbol and a type.
$1 ~ /^[0-9]+$/ && NF >= 11 {
	print NF == 12 ? $11 " " $12 : $11 " " $10, "waits=" $1, "total=" $2 $3,
		"max=" $4 $5, "min=" $6 $7, "avg=" $8 $9
}
