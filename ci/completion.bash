# shellcheck shell=bash
# Completion for perf-gen and perf-verify. Options and their values come from
# --help, so that they are written once.

_perfsynth()
{
	local program=$1 word=$2 previous=$3 options choices

	options=$("$program" --help 2>/dev/null | grep '^  -')
	# As in "--endian little|big".
	choices=$(grep -oE -- ' --[a-z-]+ [[:alnum:]-]+(\|[[:alnum:]-]+)+( |$)' <<<"$options" |
		awk -v option="$previous" '$1 == option { gsub(/\|/, " ", $2); print $2 }')
	if [[ $previous == --defect ]]; then
		choices=$("$program" --list-defects 2>/dev/null | cut -d ' ' -f 1)
	elif [[ -z $choices && $word == -* ]]; then
		choices=$(grep -oE -- '--[a-z][a-z0-9-]*' <<<"$options")
	elif [[ $program == *verify && $COMP_CWORD == 1 ]]; then
		compopt -o filenames 2>/dev/null
		mapfile -t COMPREPLY < <(compgen -f -W test -- "$word")
		return
	fi
	mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _perfsynth perf-gen perf-verify
