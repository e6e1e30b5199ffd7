package tools

import (
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// What usually holds credentials, in lower case.
var (
	credentialNames = []string{
		".env", ".envrc", ".netrc", ".npmrc", ".pypirc", ".pgpass", ".git-credentials",
		"id_rsa", "id_dsa", "id_ecdsa", "id_ed25519", "id_ecdsa_sk", "id_ed25519_sk",
	}
	credentialEndings = []string{".key", ".p12", ".pfx", ".jks", ".ppk"}
	credentialFolders = []string{".ssh", ".aws", ".gnupg"}
	// sampleEndings mark a .env that is there to be copied.
	sampleEndings = []string{".example", ".sample", ".template"}
	// homeCredentials are hidden from commands.
	homeCredentials = []string{
		".ssh", ".aws", ".gnupg", ".azure", ".kube", ".oci", ".password-store", ".env", ".netrc", ".npmrc", ".pypirc", ".pgpass",
		".git-credentials", ".vault-token", ".bash_history", ".zsh_history", ".mozilla", ".docker/config.json",
		".cargo/credentials", ".cargo/credentials.toml", ".gem/credentials", ".terraform.d/credentials.tfrc.json",
		".config/gcloud", ".config/gh", ".config/glab-cli", ".config/git/credentials", ".config/op", ".config/rclone",
		".config/google-chrome", ".config/chromium", ".local/share/keyrings", ".cache/huggingface/token",
		".claude/.credentials.json", ".codex/auth.json", ".gemini/oauth_creds.json", ".qwen/oauth_creds.json",
	}
)

// unreadable reports whether a file of the workspace is closed by its name.
func (p Policy) unreadable(rel string) bool {
	lower := strings.ToLower(rel)
	name, ending := path.Base(lower), path.Ext(lower)
	closed := slices.Contains(credentialNames, name) || slices.Contains(credentialEndings, ending) ||
		strings.HasPrefix(name, ".env.") && !slices.Contains(sampleEndings, ending) ||
		isGitConfig(lower) || p.adds(rel)
	for dir := range strings.SplitSeq(path.Dir(lower), "/") {
		closed = closed || slices.Contains(credentialFolders, dir)
	}
	return closed && !p.excepts(rel)
}

// closesFolder reports whether all that a folder could hold is unreadable.
func (p Policy) closesFolder(rel string) bool {
	return (slices.Contains(credentialFolders, strings.ToLower(path.Base(rel))) || p.adds(rel)) &&
		!slices.ContainsFunc(p.Readable, func(glob string) bool { return globsMeet(cleanGlob(glob), beneath(rel, "**")) })
}

// adds reports whether the operator has closed rel, or a folder that it lies in.
func (p Policy) adds(rel string) bool {
	return slices.ContainsFunc(p.Unreadable, func(glob string) bool {
		return matchesGlob(strings.ToLower(path.Join(glob, "**")), strings.ToLower(rel)) ||
			matchesGlob(strings.ToLower(glob), strings.ToLower(rel)) || p.reaches(glob, rel, strings.ToLower)
	})
}

func (p Policy) excepts(rel string) bool {
	return slices.ContainsFunc(p.Readable, func(glob string) bool {
		return matchesGlob(cleanGlob(glob), rel) || p.reaches(glob, rel, strings.Clone)
	})
}

// reaches reports whether an absolute glob names rel, or a folder that it lies
// in. One that covers the whole workspace is about what lies around it.
func (p Policy) reaches(glob, rel string, fold func(string) string) bool {
	if glob = fromHome(glob); !filepath.IsAbs(glob) {
		return false
	}
	covers := func(name string) bool {
		return matchesGlob(fold(path.Join(filepath.ToSlash(glob), "**")), fold(filepath.ToSlash(name))) ||
			matchesGlob(fold(path.Clean(filepath.ToSlash(glob))), fold(filepath.ToSlash(name)))
	}
	return slices.ContainsFunc(p.tops, func(top string) bool { return !covers(top) && covers(filepath.Join(top, rel)) })
}

func fromHome(glob string) string {
	if rest, ok := strings.CutPrefix(glob, "~/"); ok {
		home, _ := os.UserHomeDir()
		return filepath.Join(home, rest)
	}
	return glob
}

// isGitConfig finds a repository's config, where CI systems put their token.
func isGitConfig(rel string) bool {
	return path.Base(rel) == "config" && strings.Contains("/"+rel, "/.git/")
}

// gitToken matches a password or a token in git's config.
var gitToken = regexp.MustCompile(`(?i)extraheader|password|https?://[^/\s@]*(:|[^/\s@]{20})[^/\s@]*@`)

// credentialsOutside lists what commands may not read beyond the workspace.
func (p Policy) credentialsOutside() []string {
	home, _ := os.UserHomeDir()
	absolute := func(globs []string) (found []string) {
		for _, glob := range globs {
			if glob = fromHome(glob); filepath.IsAbs(glob) {
				matches, _ := doublestar.FilepathGlob(filepath.Clean(strings.TrimSuffix(glob, "/**"))) // Check has passed it
				found = append(found, matches...)
			}
		}
		return found
	}
	paths, excepted := absolute(p.Unreadable), absolute(p.Readable)
	for _, name := range homeCredentials {
		if home != "" {
			paths = append(paths, filepath.Join(home, name))
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return under(path, excepted) })
}

// privateKey matches a key in PEM form, also inside a JSON string, but not
// code that only mentions the heading.
var privateKey = regexp.MustCompile(`\A-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----\r?\n|-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----` +
	`(\s|\\[rn]|[A-Z][A-Za-z-]+: [^\n]*\n)*[A-Za-z0-9+/]{40}`)

func denyKey(name string) error { return Deny("%s holds a private key, and is never read", name) }

func (w *Workspace) holdsKey(rel string) bool {
	return !w.policy.excepts(rel) && privateKey.Match(w.peek(rel))
}

// peek returns what can be read of a file.
func (w *Workspace) peek(rel string) []byte {
	f, err := w.open(rel, os.O_RDONLY)
	if err != nil {
		return nil
	}
	defer func() { _ = f.Close() }()
	data, _ := io.ReadAll(io.LimitReader(f, maxFileBytes))
	return data
}

// printedKey matches a key whose lines may have prefixes, as in a diff.
var printedKey = regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----.{0,200}?[A-Za-z0-9+/]{40}.*?(-----END [A-Z ]*-----|$)`)

func withoutKeys(output string) string {
	return printedKey.ReplaceAllString(output, "[a private key is left out]")
}
