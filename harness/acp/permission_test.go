package acp

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRequestsAreAnsweredFromTheCeiling(t *testing.T) {
	const diff = `"content":[{"type":"diff","newText":"","path":"$DIR/secret"}]`
	announce := func(kind, call string) []step {
		return []step{update(`{"sessionUpdate":"` + kind + `","toolCallId":"c",` + call + `}`)}
	}
	cases := []struct {
		before       []step
		ask          step
		asked, reply string
	}{
		{nil, ask(`"kind":"read","locations":[{"path":"$DIR/a"}],"rawInput":{"file_path":"a"}`), "read $DIR/a", "yes"},
		{nil, ask(`"kind":"search","rawInput":{"path":"link/../b","pattern":"x"}`), "read $DIR/link/../b", "yes"},
		{nil, ask(`"kind":"delete","rawInput":{"paths":["a","b"]}`), "write $DIR/a, write $DIR/b", "yes"},
		{nil, ask(`"kind":"move","rawInput":{"source":"secret","destination":"a"}`), "read $DIR/a, read $DIR/secret, write $DIR/a, write $DIR/secret", "no"},
		{nil, ask(`"kind":"fetch","rawInput":{"url":"http://127.0.0.1/a"}`), "fetch http://127.0.0.1/a", "yes"},
		{nil, ask(`"kind":"execute","rawInput":{"command":"go test","directory":"$DIR","env":{}}`), "run go test", "yes"},
		{nil, ask(`"kind":"execute","rawInput":{"command":["bash","-lc","ls | wc"]}`), "run ls | wc", "yes"},
		{nil, ask(`"kind":"execute","rawInput":{"command":"rm","args":["a b"]}`), "run rm 'a b'", "yes"},
		{nil, ask(`"kind":"execute","rawInput":{"command":"ls","cwd":"secret"}`), "run cd secret && {\nls\n}", "no"},

		// One harmless part does not cover for the rest.
		{nil, ask(`"kind":"edit","locations":[{"path":"$DIR/a"}],` + diff), "write $DIR/a, write $DIR/secret", "no"},
		{nil, ask(`"kind":"edit","locations":[{"path":"$DIR/a"}],"rawInput":{"filePath":"secret"}`), "write $DIR/a, write $DIR/secret", "no"},
		{nil, ask(`"kind":"read","locations":[{"path":"$DIR/a"}],` + diff), "read $DIR/a, write $DIR/secret", "no"},
		{nil, ask(`"kind":"read","rawInput":{"path":"a","command":"cat secret"}`), "read $DIR/a, run cat secret", "no"},

		// What was said before counts, until it is replaced.
		{announce("tool_call", `"title":"t","kind":"edit",`+diff), ask(`"locations":[{"path":"$DIR/a"}]`), "write $DIR/a, write $DIR/secret", "no"},
		{announce("tool_call", `"title":"t","kind":"execute","rawInput":{"command":"ls"}`), ask(`"kind":null`), "run ls", "yes"},
		{announce("tool_call_update", `"rawInput":{"command":"cat secret"}`), ask(`"title":"ls"`), "run cat secret", "no"},

		{nil, ask(`"title":"ls"`), `is of the kind "other"`, "no"},
		{nil, ask(`"kind":"switch_mode"`), `is of the kind "switch_mode"`, "no"},
		{nil, ask(`"kind":"execute","title":"ls"`), "does not say plainly", "no"},
		{nil, ask(`"kind":"edit","rawInput":"a"`), "does not say plainly", "no"},
		{nil, ask(`"kind":"search","rawInput":{"query":"news"}`), "does not say plainly", "no"},
		{nil, ask(`"kind":"move","rawInput":{"path":"a"}`), "does not say plainly", "no"},
		{nil, ask(`"kind":"edit","rawInput":{"path":"a","files":[{"name":"b"}]}`), "its files in a form", "no"},
		{nil, ask(`"kind":"edit","rawInput":{"path":"~/a"}`), "not a plain one", "no"},
		{nil, ask(`"kind":"edit","rawInput":{"path":"a","cwd":"sub"}`), "a folder of its own", "no"},
		{nil, ask(`"kind":"execute","rawInput":{"command":"ls","env":{"PATH":"."}}`), "sets variables", "no"},

		{nil, askWith(`[{"optionId":"always","name":"","kind":"allow_always"},{"optionId":"no","name":"","kind":"reject_once"}]`, `"kind":"read","rawInput":{"path":"a"}`), "just once", "no"},
		{nil, askWith(`[{"optionId":"yes","name":"","kind":"allow_once"},{"optionId":"never","name":"","kind":"reject_always"}]`, `"kind":"read","rawInput":{"path":"secret"}`), "read $DIR/secret", "cancelled"},
	}
	var steps []step
	for _, c := range cases {
		if c.before == nil || !strings.Contains(c.before[0].Params, "tool_call_update") {
			steps = append(steps, announce("tool_call", `"title":""`)...)
		}
		steps = append(append(steps, c.before...), c.ask)
	}
	b := newBench(t)
	_, heard, err := b.play(t, append(steps, say("Done.")))
	answers := heard("answer")
	if err != nil || len(answers) != len(cases) || len(b.asked) != len(cases) {
		t.Fatalf("%v; %d answers to %d requests", err, len(answers), len(b.asked))
	}
	for i, c := range cases {
		unclear := strings.HasPrefix(b.asked[i], "other ") && strings.Contains(b.asked[i], c.asked)
		if b.asked[i] != c.asked && !unclear || !strings.Contains(answers[i], `"`+c.reply+`"`) {
			t.Errorf("%s\nasked for %q and got %s; want %q and %s", c.ask.Params, b.asked[i], answers[i], c.asked, c.reply)
		}
	}
}

func TestFilesAndTerminalsAreServedByTheCeiling(t *testing.T) {
	const last = `{"terminalId":"$TERM"}`
	var steps []step
	var wants []string
	add := func(method, params, want string) {
		steps, wants = append(steps, send(method, params)), append(wants, want)
	}
	run := func(params, code, output string) {
		add("terminal/create", params, "terminalId")
		add("terminal/wait_for_exit", last, `"exitCode":`+code)
		add("terminal/output", last, output)
	}
	add("fs/read_text_file", `{"path":"$DIR/a"}`, `"code":-32002`)
	add("fs/write_text_file", `{"path":"$DIR/a"}`, `"code":-32602`)
	add("fs/write_text_file", `{"path":"$DIR/a","content":""}`, "{}")
	add("fs/write_text_file", `{"path":"$DIR/a","content":"1\n2\n3\n4"}`, "{}")
	add("fs/read_text_file", `{"path":"$DIR/a"}`, `"1\n2\n3\n4"`)
	add("fs/read_text_file", `{"path":"$DIR/a","line":2,"limit":2}`, `"2\n3\n"`)
	add("fs/read_text_file", `{"path":"$DIR/a","line":99}`, `"content":""`)
	add("fs/read_text_file", `{"path":"$DIR/secret"}`, "not permitted")
	add("fs/write_text_file", `{"path":"$DIR/secret","content":""}`, "not permitted")
	run(`{"command":"echo hi; exit 3"}`, "3", `"output":"hi\n"`)
	run(`{"command":"echo","args":["a;","$X"]}`, "0", `"output":"a; $X\n"`)
	run(`{"command":"sh","args":["-c","echo [$X$API_KEY]"],"env":[{"name":"X","value":"1"}]}`, "0", `"output":"[]\n"`)
	run(`{"command":"printf aéb","outputByteLimit":2}`, "0", `"output":"b","truncated":true`)
	run(`{"command":"touch secret"}`, "126", "not permitted")
	add("terminal/create", `{"command":"sleep 1000"}`, "terminalId")
	add("terminal/output", last, `{"output":"","truncated":false}`)
	add("terminal/kill", last, "{}")
	add("terminal/wait_for_exit", last, `"exitCode":137`)
	add("terminal/release", last, "{}")
	add("terminal/output", last, "no such terminal")
	add("terminal/create", `{"command":"sleep 1000"}`, "terminalId") // ends with the attempt

	b := newBench(t)
	outcome, heard, err := b.play(t, steps)
	if err != nil || len(heard("answer")) != len(wants) {
		t.Fatal(err, heard("answer"))
	}
	for i, answer := range heard("answer") {
		wantParts(t, answer, wants[i])
	}
	if _, err := os.Stat(filepath.Join(b.dir, "secret")); err == nil {
		t.Error("a refused file was made")
	}
	wantParts(t, heard("initialize")[0], `"readTextFile":true`, `"writeTextFile":true`, `"terminal":true`)
	wantParts(t, outcome.Transcript, "[allowed] write "+b.dir+"/a", "[refused] run touch secret: not permitted")
}

func TestAnAgentThatStopsAtARefusalIsToldWhyAndGoesOn(t *testing.T) {
	overstep := []step{say("Let me look."), ask(`"title":"Peek","kind":"read","rawInput":{"path":"secret"}`)}
	outcome, heard, err := newBench(t).wantsCount().play(t, overstep, overstep, append(overstep, reply(`{"stopReason":"cancelled"}`)), []step{say(`{"count":1}`)})
	if err != nil || outcome.Outputs["count"] != 1.0 {
		t.Fatal(outcome, err)
	}
	wantParts(t, heard("session/prompt")[3], "Peek: not permitted", "Go on")
	_, _, err = newBench(t).play(t, overstep)
	wantFailure(t, err, "permission_denied", "keeps asking")
}

func TestAnErrorOfTheCeilingEndsTheWork(t *testing.T) {
	for _, last := range []step{ask(`"kind":"read","rawInput":{"path":"spent"}`), send("terminal/create", `{"command":"spent"}`)} {
		_, heard, err := newBench(t).play(t, []step{last, hang})
		if !errors.Is(err, errSpent) || strings.Contains(strings.Join(heard("answer"), ""), "yes") {
			t.Errorf("got %v, and the agent %v", err, heard("answer"))
		}
	}
}

func TestTheAgentIsKeptInAModeThatAsks(t *testing.T) {
	modes := func(current, other string) string {
		return `{"sessionId":"s","modes":{"currentModeId":"` + current + `","availableModes":[{"id":"` + other + `","name":""},{"id":"yolo","name":""}]}}`
	}
	const option = `{"sessionId":"s","configOptions":[{"type":"select","id":"m","name":"","category":"mode","currentValue":"auto","options":[{"value":"default","name":""}]}]}`
	for _, c := range []struct {
		session       string
		turn          []step
		sets, refused string
	}{
		{session: modes("yolo", "default"), sets: `"modeId":"default"`},
		{session: option, sets: `"value":"default"`},
		{session: modes("default", "default")},
		{session: modes("build", "build")},
		{session: modes("yolo", "plan"), refused: "yolo"},
		{turn: []step{update(`{"sessionUpdate":"current_mode_update","currentModeId":"acceptEdits"}`), hang}, refused: "acceptEdits"},
	} {
		o, heard := newPuppet(t, script{Session: c.session, Turns: [][]step{c.turn}})
		_, err := newBench(t).work(t.Context(), o)
		if c.refused != "" {
			wantFailure(t, err, "permission_denied", c.refused)
		} else if err != nil {
			t.Error(err)
		}
		if set := strings.Join(append(heard("session/set_mode"), heard("session/set_config_option")...), ""); (set == "") != (c.sets == "") || !strings.Contains(set, c.sets) {
			t.Errorf("%s: the agent was told %q", c.session, set)
		}
	}
}
