# From perf annotate: each function's name, and then for each instruction that has
# samples its figures and what it does, in the same words for every architecture.
/<[a-z_]+>:$/ { gsub(/.*<|>:/, ""); print; next }
{
	for (i = 1; $i ~ /^[0-9.]+$/; i++)
		;
	figures = ""
	for (j = 1; j < i; j++)
		figures = figures $j " "
	if (figures !~ /[1-9]/)
		next
	address = $i == ":" ? $(i + 1) : ""
	if (/ (add|ahi)/)
		print figures address, "add"
	else if (/ (call|bas)/)
		print figures address, "call"
	else if (/ (rep|ret|b[ \t])/)
		print figures address, "return"
}
