# perf evlist -v, without the fields that differ between releases or that most events have.
BEGIN { usual = "^(size|sample_type|read_format|mmap|comm|task|sample_id_all)=" }
!/^#/ {
	# A union is known by its last name, and a number needs no explanation.
	gsub(/\{ [a-z_]*, | \}| \([^)]*\)/, "")
	sub(/: /, ", ")
	gsub(/: /, "=")
	count = split($0, fields, ", ")
	row = fields[1]
	for (i = 2; i <= count; i++)
		if (fields[i] !~ usual && fields[i] !~ /=0$/)
			row = row " " fields[i]
	print row
}
