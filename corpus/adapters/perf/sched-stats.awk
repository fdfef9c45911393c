# Turns each section of `perf sched stats report` into a line of the counts that are not 0.
/^Time elapsed/ { printf "jiffies=%s", $NF }
/^CPU:/ {
	sub(/<ALL CPUS SUMMARY>/, "all")
	gsub(/[A-Z_]+:|\|/, "")
	printf "\n%s", $0
}
/^\*?[a-z_]+ *:/ {
	gsub(/[*:()$]/, " ")
	if ($2 != 0)
		printf " %s=%s%s", $1, $2, (NF > 2 ? "," $3 : "")
}
END { print "" }
