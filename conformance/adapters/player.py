"""Plays a case's script to a harness, and notes what the harness asks of it."""

import json
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn, TextIO

from protocol import Handler, Json, encode, guarded

TIERS = ("minimal", "standard", "advanced", "frontier")
CONTEXT_TOKENS = 10**9

_ENTRY_KEYS = {"steps", "outputs", "files", "usage", "seconds", "fail"}
# Only retry_on tells these classes apart.
_PLAIN_FAILURES = {"transient", "model_error", "tool_error"}
_DEFAULT_RETRY_ON = ("transient", "tool_error", "criteria_failed")
_ORPHAN_SECONDS = 120


@dataclass
class Visit:
    """One execution of a node, over all its attempts."""

    path: str
    node: Json
    attempts: int = 0
    bodies: int = 0
    criterion: str = ""


visiting: ContextVar[Visit] = ContextVar("visiting")


class Player:
    def __init__(self, request: Json, pipe: TextIO) -> None:
        self.request = request
        self.script: Json = request.get("script") or {}
        self.tiers: list[str] = list(TIERS) if self.script.get("tiers") is None else self.script["tiers"]
        self.env: dict[str, str] = request.get("env") or {}
        self._pipe = pipe
        self._events: list[Json] = []
        self._ending = threading.Lock()
        # A resume goes on through the answers and the scores where the run left off.
        self._tally = Path(request["state"], "script-position.json")
        self._used = Counter[str](json.loads(self._tally.read_bytes()) if self._tally.exists() else {})

    def end(self, reply: Json) -> NoReturn:
        """Replies and exits on the spot, so that no handler of the harness runs."""
        with self._ending:
            self._tally.write_text(json.dumps(self._used))
            if "observation" in reply:
                reply = {**reply, "events": self._events}
            self._pipe.write(encode(reply))
            self._pipe.flush()
            os._exit(0)

    def unsupported(self, why: str) -> NoReturn:
        self.end({"unsupported": why})

    def attempt(self) -> Json:
        """The entry for the next attempt at the node that is being visited."""
        if self.script.get("clock") == "simulated":
            self.unsupported("the adapter has no simulated clock")
        visit = visiting.get()
        entries = self._entries("agents") or [{}]
        entry: Json = entries[min(visit.attempts, len(entries) - 1)] or {}
        visit.attempts += 1
        if unknown := sorted(set(entry) - _ENTRY_KEYS):
            self.unsupported(f"the adapter cannot play {', '.join(unknown)}")
        return entry

    def call(self, tier: str, prompt: str, inputs: Any) -> bool:
        """Notes the agent's call, and tells whether the operator now cancels the run."""
        self._note("call", tier=tier, prompt=prompt, inputs=inputs)
        stop = self.request.get("stop") or {}
        if stop.get("at") != visiting.get().path:
            return False
        if stop["how"] == "interrupt":
            self.end({"observation": {"status": "interrupted"}})
        return True

    def returned(self) -> None:
        self._note("return")

    def substitute(self, scripted: str, played: str) -> None:
        """Lets one class of failure stand for another only where the node cannot tell them apart."""
        if scripted == played:
            return
        retry = visiting.get().node.get("failure", {}).get("retry", {})
        retry_on = retry.get("retry_on", _DEFAULT_RETRY_ON)
        alike = retry.get("max_attempts", 1) == 1 or "any" in retry_on or (scripted in retry_on) == (played in retry_on)
        if scripted not in _PLAIN_FAILURES or not alike:
            self.unsupported(f"the adapter cannot make an attempt fail as {scripted}")

    def judge(self, tier: str, prompt: str) -> str:
        """The judging model's reply."""
        visit = visiting.get()
        self._note("judge", criterion=visit.criterion, tier=tier, prompt=prompt)
        scores = self._entries("judges", "/" + visit.criterion)
        if not scores:
            raise LookupError("the script has no score")
        key = f"{visit.path}/{visit.criterion}"
        self._used[key] += 1
        return json.dumps({"score": scores[min(self._used[key], len(scores)) - 1], "reason": "scripted"})

    def ask(self, prompt: str) -> Json | None:
        """The person's answer, or None if the question waits."""
        self._note("question", prompt=prompt)
        path = visiting.get().path
        answers: list[Json] = self._entries("humans")
        if self._used[path] >= len(answers):
            return None
        self._used[path] += 1
        return answers[self._used[path] - 1]

    def _entries(self, section: str, suffix: str = "") -> list[Any]:
        table = self.script.get(section) or {}
        path = visiting.get().path
        return table.get(path + suffix) or table.get(path.rpartition(".")[2] + suffix) or []

    def _note(self, event: str, **details: Any) -> None:
        self._events.append({"event": event, "path": visiting.get().path, **details})


def scripted(run: Callable[[Player], Json]) -> Handler:
    """Gives each run a process of its own, with the case's folder and variables."""

    def handler(request: Json) -> Json:
        Path(request["state"]).mkdir(parents=True, exist_ok=True)
        reading, writing = os.pipe()
        child = os.fork()
        if child == 0:
            try:
                signal.alarm(_ORPHAN_SECONDS)
                player = Player(request, os.fdopen(writing, "w"))
                os.chdir(request["workspace"])
                os.environ.update({**player.env, **(player.script.get("secrets") or {})})
                visiting.set(Visit("@graph", {}))
                player.end(guarded(lambda _: run(player), request))
            finally:
                os._exit(1)
        os.close(writing)
        with open(reading, "rb") as pipe:
            reply = pipe.read()
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        return dict(json.loads(reply)) if reply else {"crashed": f"the run's process ended with status {status}"}

    return handler


def json_after(label: str, prompt: str) -> Any:
    """The JSON value that follows a label in a prompt, or None."""
    _, found, rest = prompt.partition(label)
    return json.JSONDecoder().raw_decode(rest)[0] if found else None


def verdict(params: Json) -> tuple[bool, str]:
    return params.get("pass") is True, "the kit's checker"
