package tools

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestWithin(t *testing.T) {
	for _, c := range []struct{ asked, held, want string }{
		{"fs:write:docs/a.md", "fs:write:docs/", "yes"},
		{"fs:write:./docs/**", "fs:write:docs/", "yes"},
		{"fs:write:docs/*/*.md", "fs:write:**/*.md", "yes"},
		{"fs:write:docs/*.{md,txt}", "fs:write:docs/*.md|fs:write:**/*.txt", "yes"},
		{"fs:write:app/[id].tsx", "fs:write:app/**", "yes"},
		{"fs:write:**", "fs:write", "yes"},
		{"fs:write", "fs:write:**/*", "yes"},
		{"fs:write", "fs:write:*", "no"},
		{"fs:write:docs/**", "fs:write:docs/*", "no"},
		{"fs:write:a*", "fs:write:a?", "no"},
		{"fs:write:docs/*.{md,go}", "fs:write:docs/*.md", "no"},
		{"fs:write:docs/../src/a", "fs:write:docs/**", "no"},
		{"fs:write:../a", "fs:write:**", "no"},
		{"fs:write:a", "fs:read:**", "no"},
		{"fs:write:[ab]", "fs:write:[abc]", "no"}, // a file may be called [ab]
		{"fs:write:[ab]*", "fs:write:?*", "unsure"},
		{"shell:exec:go test ./*", "shell:exec:go *", "yes"},
		{"shell:exec:go *", "shell:exec:go test*", "no"},
		{"shell:exec:/bin/ls", "shell:exec", "yes"},
		{"shell:exec", "shell:exec:**", "no"},
	} {
		got := "unsure"
		if within, sure := Within(c.asked, strings.Split(c.held, "|")); within {
			got = "yes"
		} else if sure {
			got = "no"
		}
		if got != c.want {
			t.Errorf("%s within %s: got %s, want %s", c.asked, c.held, got, c.want)
		}
	}
}

func TestAGlobWithinAnotherMatchesNoOtherPath(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	parts := []string{"a", "b", "ab", "*", "**", "a*", "*b", "?", "?*", "{a,b}", "{a,a/b}", "[ab]", "[!a]"}
	glob := func() string {
		names := make([]string, 1+random.IntN(3))
		for i := range names {
			names[i] = parts[random.IntN(len(parts))]
		}
		return strings.Join(names, "/")
	}
	paths := []string{"a", "b", "ab", "c"}
	for i := 0; len(paths) < 340; i++ {
		for _, name := range paths[:4] {
			paths = append(paths, paths[i]+"/"+name)
		}
	}
	proved := 0
	for range 4000 {
		asked, held := glob(), glob()
		if within, _ := Within("fs:read:"+asked, []string{"fs:read:" + held}); !within {
			continue
		}
		proved++
		for _, path := range paths {
			if matchesGlob(asked, path) && !matchesGlob(held, path) {
				t.Errorf("%s is said to be within %s, but it alone matches %s", asked, held, path)
				break
			}
		}
	}
	if proved < 100 {
		t.Errorf("only %d pairs were within one another", proved)
	}
}
