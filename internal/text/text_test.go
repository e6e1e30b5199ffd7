package text

import "testing"

func TestWording(t *testing.T) {
	fields := []string{"title", "depends_on", "description", "b"}
	for _, c := range []struct{ got, want string }{
		{Safe("a\x1b[2J\r\nb\tc\u202e"), `a\x1b[2J` + "\nb\tc" + `\u202e`},
		{Line("two\n  lines\n"), "two lines"},
		{Closest("titel", fields), "title"},
		{Closest("dependsOn", fields), "depends_on"},
		{Closest("banana", fields), ""},
		{Closest("a", fields), ""},
		{Closest("int", []string{"any", "integer"}), "integer"},
		{Closest("max", []string{"max_items", "max_parallel"}), ""},
		{Suggest("Title", fields), `; did you mean "title"?`},
		{List(fields[:3], "or"), "title, depends_on or description"},
		{List(fields[:1], "or"), "title"},
		{Count(1, "node"), "1 node"},
		{Count(0, "node"), "0 nodes"},
		{Clip("aéb", 2), "a…"},
		{Clip("abc", 3), "abc"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
