# Completes PROGRAM in bash. In ~/.bashrc: eval "$(PROGRAM --completion bash)"
_PROGRAM() {
	# Bash splits words at = and :, so join those that stand side by side.
	local rest=${COMP_LINE:0:COMP_POINT} words=() i trimmed word kind value
	for ((i = 0; i <= COMP_CWORD; i++)); do
		trimmed=${rest#"${rest%%[![:space:]]*}"}
		word=${trimmed:0:${#COMP_WORDS[i]}}
		if ((i > 0)) && [[ $trimmed == "$rest" ]]; then
			words[${#words[@]} - 1]+=$word
		else
			words+=("$word")
		fi
		rest=${trimmed:${#word}}
	done

	COMPREPLY=()
	{
		read -r kind
		while IFS=$'\t' read -r value _; do
			printf -v value %q "$value"
			COMPREPLY+=("$value")
		done
	} < <("${1/#\~/$HOME}" __complete "${words[@]:1}" 2>/dev/null)

	# Bash offers paths by itself when there is nothing else. Version 3 has no compopt.
	if [[ $kind == nothing ]]; then
		compopt +o default 2>/dev/null
	elif [[ $kind == folders ]]; then
		compopt +o default -o dirnames 2>/dev/null
	elif ((${#COMPREPLY[@]})); then
		compopt -o filenames 2>/dev/null
		while IFS= read -r value; do COMPREPLY+=("$value"); done < <(compgen -f -- "$2")
	fi
	return 0
}
complete -o default -F _PROGRAM PROGRAM
