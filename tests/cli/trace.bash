# shellcheck shell=bash
# Tracepoint formats that libtraceevent must not be trusted with.
: "${root:?}"

# tracepoint_scenario PRINT_FORMAT FIELDS: one sample, in the kernel's map.
tracepoint_scenario() {
	cat <<EOF
events:
  - name: "demo:e"
    format: |
      name: e
      ID: 900
      format:
        field:unsigned short common_type; offset:0; size:2; signed:0;

        field:u32 len; offset:4; size:4; signed:0;
        field:void * site; offset:8; size:8; signed:0;
        field:__data_loc u8[] buf; offset:16; size:4; signed:0;

      print fmt: $1
records:
  - mmap: {pid: -1, misc: kernel, filename: "[kernel.kallsyms]_text",
           start: 0xffffffff81000000, len: 0x1000, pgoff: 0xffffffff81000000}
  - sample: {fields: {buf: abc, $2}}
  - sample: {fields: {buf: abc, $2}}
EOF
}

# gives_plain_fields PRINT_FORMAT LEN PROBLEM
gives_plain_fields() {
	tracepoint_scenario "$1" "len: $2" >s.yaml
	gen s.yaml -o a
	for format in fprintf script; do
		exits 0 timeout -s KILL 10 verify a --format $format
		[[ $(grep -c "len=$2 site=0x0 buf=abc" said) == 2 ]]
		[[ $(grep -c "warning: tracepoint demo:e: .*$3" said) == 1 ]]
	done
}

test_an_unknown_field_in_a_print_format_is_an_error() {
	tracepoint_scenario '"%s", __print_flags(REC->lne, "|", {1, "x"})' 'len: 1' >s.yaml
	exits 2 gen s.yaml -o a
	said "s.yaml:3:.*'lne'"
	[[ ! -e a ]]
}

test_a_print_format_that_divides_by_zero() {
	gives_plain_fields '"%d", 1 / REC->len' 0 divisor
}

test_a_print_format_with_a_huge_width() {
	gives_plain_fields '"%*d", REC->len, 1' 2000000000 'out of range'
}

# Kernels print ras:non_standard_event like this.
test_a_large_length_in_a_payload() {
	gives_plain_fields '"%s", __print_hex(__get_dynamic_array(buf), REC->len)' 2000000000 'out of range'
}

# And many of xfs's tracepoints like this.
test_a_large_precision_in_a_payload() {
	gives_plain_fields '"%.*s", REC->len, __get_str(buf)' 4000000000 'out of range'
}

test_kallsyms_names_an_address_in_a_payload() {
	tracepoint_scenario '"%pS %ps %pS", REC->site, REC->site, 16' 'site: 0xffffffff81000123' >s.yaml
	gen s.yaml -o a
	printf 'ffffffff9%s\n' '1000000 T _text' '1000100 T work' '1000200 T _etext' >kallsyms
	exits 0 verify a --format script -F trace --kallsyms kallsyms
	said '^work\+0x23 work 0x10$'
	exits 0 verify a --format script -F trace
	said '^0xffffffff81000123 0xffffffff81000123 0x10$'
	exits 2 verify a --format script -F trace --kallsyms missing
}
