# An adapter of level 1 that knows the small kit by heart. For the case $1, it does $2 instead.
while read -r request; do
	case $request in
	*'"hello"'*) echo '{"protocol": 1, "name": "<toy>", "version": "1", "level": 1}' ;;
	*"/${1:-none}\""*) eval "$2" ;;
	*/good*) echo '{"findings": []}' ;;
	*/bad*) echo '{"findings": [{"code": "AG114", "severity": "error"}]}' ;;
	*/odd*) echo '{"findings": [{"code": "AG902", "severity": "warning"}]}' ;;
	*/task*) echo '{"observation": {"status": "succeeded"}}' ;;
	esac
done
