package tools

type tool struct {
	description string
	readOnly    bool
	grant       func(*Box) grant
	params      []param
	prepare     func(*Box, arguments) (*Call, error)
}

type param struct {
	name, kind, description string
	required                bool
}

const pathDescription = "The file's path from the top of the workspace."

func reading(b *Box) grant   { return b.read }
func writing(b *Box) grant   { return b.write }
func seeingGit(b *Box) grant { return b.history }

var builtins = map[string]tool{
	"file_read": {
		description: "Read a text file. A long file comes in parts.",
		readOnly:    true, grant: reading, prepare: (*Box).prepareRead,
		params: []param{
			{"path", "string", pathDescription, true},
			{"start_line", "integer", "The line to start at, counted from 1.", false},
		},
	},
	"file_list": {
		description: "List the files and folders directly in a folder.",
		readOnly:    true, grant: reading, prepare: (*Box).prepareList,
		params: []param{{"path", "string", "The folder. The default is the top of the workspace.", false}},
	},
	"file_search": {
		description: "Find the lines that match a pattern or, with no pattern, list files.",
		readOnly:    true, grant: reading, prepare: (*Box).prepareSearch,
		params: []param{
			{"pattern", "string", "A regular expression (RE2); start it with (?i) to ignore case.", false},
			{"glob", "string", "Where to look, such as src/**/*.go, a folder or a file. The default is everywhere.", false},
		},
	},
	"file_write": {
		description: "Create or replace a file, and make any missing folders.",
		grant:       writing, prepare: (*Box).prepareWrite,
		params: []param{
			{"path", "string", pathDescription, true},
			{"content", "string", "The whole new text of the file.", true},
		},
	},
	"file_edit": {
		description: "Replace one piece of text in a file, and leave the rest as it is.",
		grant:       writing, prepare: (*Box).prepareEdit,
		params: []param{
			{"path", "string", pathDescription, true},
			{"old_text", "string", "The text to replace, exactly as it stands, with enough around it to occur only once.", true},
			{"new_text", "string", "What takes its place.", true},
			{"replace_all", "boolean", "Replace every occurrence.", false},
		},
	},
	"shell_exec": {
		description: "Run a POSIX sh command line at the top of the workspace, with no input, and get its exit code and output. " +
			"Every command in the line must be permitted, and so must any file that it redirects to or from. " +
			"Temporary files belong in $TMPDIR, which lasts for the one line.",
		grant: func(b *Box) grant { return b.shell }, prepare: (*Box).prepareShell,
		params: []param{{"command", "string", "The command line.", true}},
	},
	"git_status": {
		description: "Show the branch and the changed files, in git's short form.",
		readOnly:    true, grant: seeingGit, prepare: (*Box).prepareStatus,
	},
	"git_diff": {
		description: "Show how tracked files differ from a commit, whether or not the changes are staged.",
		readOnly:    true, grant: seeingGit, prepare: (*Box).prepareDiff,
		params: []param{
			{"path", "string", "A file or folder. The default is everything.", false},
			{"from", "string", "The commit, branch or tag to compare with. The default is HEAD.", false},
			{"to", "string", "A second commit, to take the place of the files as they are now.", false},
		},
	},
	"git_log": {
		description: "List commits, the newest first.",
		readOnly:    true, grant: seeingGit, prepare: (*Box).prepareLog,
		params: []param{
			{"path", "string", "Only commits that changed this file or folder.", false},
			{"count", "integer", "How many. The default is 20.", false},
		},
	},
	"git_commit": {
		description: "Commit files as they are now, new and deleted ones too. The node must be able to read and write each.",
		grant:       func(b *Box) grant { return b.commit }, prepare: (*Box).prepareCommit,
		params: []param{
			{"message", "string", "The commit message.", true},
			{"paths", "array", "The files or folders to commit.", true},
		},
	},
}
