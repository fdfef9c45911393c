# A scenario in which no sample tells anything of the next: each is of one of a
# thousand processes with scattered pids, at any address in its map or the kernel's.
function below(limit) {
	return int(rand() * limit)
}

BEGIN {
	srand(1)
	processes = 1000
	print "events: [{name: cycles, sample_type: [ip, tid, time, cpu, period]}]"
	print "records:"
	print "- mmap: {pid: -1, start: 0xffffffff81000000, len: 0x1000000, pgoff: 0xffffffff81000000," \
		" filename: \"[kernel.kallsyms]_text\"}"
	for (i = 0; i < processes; i++) {
		pids[i] = 300 + 4000 * i + below(4000)
		maps[i] = sprintf("0x7f%04x", below(65536))
		printf "- comm: {pid: %d, comm: %s}\n", pids[i], substr("abcdefghijklmno", 1 + below(15))
		printf "- mmap2: {pid: %d, start: %s000000, len: 0x1000000, filename: /perfsynth/program%d}\n",
			pids[i], maps[i], i % 16
	}
	time = 1000
	for (i = 1; i <= samples; i++) {
		process = below(processes)
		time += 0.000001 + rand() / 10000
		printf "- sample: {pid: %d, time: %.9f, cpu: %d, ip: %s%06x, period: %d}\n", pids[process], time,
			below(8), below(10) < 3 ? "0xffffffff81" : maps[process], below(16777216), 1 + below(1000000)
		if (i % 8000 == 0)
			print "- finished_round"
	}
}
