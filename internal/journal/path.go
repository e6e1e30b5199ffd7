package journal

import "strings"

// Split takes a node's path apart: fix[1].test is the node test in the container
// fix. The container of a top node is "".
func Split(path string) (container, id string) {
	dot := strings.LastIndexByte(path, '.')
	return Container(path[:max(dot, 0)]), path[dot+1:]
}

// Container gives the path of the node that a body belongs to: fix for fix[1].
func Container(body string) string {
	if strings.HasSuffix(body, "]") {
		return body[:max(strings.LastIndexByte(body, '['), 0)]
	}
	return body
}
