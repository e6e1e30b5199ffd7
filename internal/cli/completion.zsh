#compdef PROGRAM
# Completes PROGRAM in zsh. In ~/.zshrc, after compinit: source <(PROGRAM --completion zsh)
_PROGRAM() {
	local -a lines candidates
	local line ret=1
	lines=("${(@f)$(${(Q)words[1]/#\~/$HOME} __complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)}")
	for line in "${(@)lines[2,-1]}"; do
		candidates+=("${${${line//:/\\:}%$'\t'}/$'\t'/:}")
	done
	compset -P 1 '--*='
	_describe PROGRAM candidates && ret=0
	case $lines[1] in
	files) _files && ret=0 ;;
	folders) _files -/ && ret=0 ;;
	esac
	return ret
}
if [[ $funcstack[1] == _PROGRAM ]]; then
	_PROGRAM "$@"
else
	compdef _PROGRAM PROGRAM
fi
