"""Measures the conformance kit: how many faults, planted one at a time, does it alone find?

Gremlins finds the mutants of the engine and the validator. A seeded sample of them is built
into the adapter, one by one, and put to an unchanged runner. It takes about half an hour of
one core.

    python3 scripts/mutation.py [--seed N] [--count N] [--only FILE:LINE:COLUMN:TYPE ...]
"""

import argparse
import json
import os
import random
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GREMLINS = "github.com/go-gremlins/gremlins/cmd/gremlins@v0.6.0"
PACKAGES = ["internal/engine", "internal/check", "internal/structure", "internal/dag", "agx"]

# What Gremlins' default mutators do to a token. It lists mutants, but applies them only for `go test`.
SWAPS = {
    "ARITHMETIC_BASE": {"+": "-", "-": "+", "*": "/", "/": "*", "%": "*"},
    "CONDITIONALS_BOUNDARY": {">=": ">", "<=": "<", ">": ">=", "<": "<="},
    "CONDITIONALS_NEGATION": {"==": "!=", "!=": "==", ">=": "<", "<=": ">", ">": "<=", "<": ">="},
    "INCREMENT_DECREMENT": {"++": "--", "--": "++"},
    "INVERT_NEGATIVES": {"-": "+"},
}


@dataclass(frozen=True, order=True)
class Mutant:
    file: str
    line: int
    column: int
    type: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}:{self.type}"

    def lines(self) -> list[bytes]:
        lines = (ROOT / self.file).read_bytes().split(b"\n")
        before, rest = lines[self.line - 1][: self.column - 1], lines[self.line - 1][self.column - 1 :]
        old, new = next(swap for swap in SWAPS[self.type].items() if rest.startswith(swap[0].encode()))
        lines[self.line - 1] = before + new.encode() + rest[len(old) :]
        return lines


def find_mutants(work: Path) -> list[Mutant]:
    subprocess.run(["go", "install", GREMLINS], env={**os.environ, "GOBIN": str(work)}, check=True)
    # In a copy without tests, so that what they cover has no say in the sample.
    copy = shutil.copytree(ROOT, work / "copy", ignore=shutil.ignore_patterns(".git", "*_test.go"))
    mutants = []
    for package in PACKAGES:
        listing = work / "mutants.json"
        command = [str(work / "gremlins"), "unleash", "--dry-run", "--silent", "--output", str(listing), "./" + package]
        subprocess.run(command, cwd=copy, check=True)
        for file in json.loads(listing.read_text())["files"]:
            path = f"{package}/{file['file_name']}"
            mutants += [Mutant(path, m["line"], m["column"], m["type"]) for m in file["mutations"]]
    return sorted(mutants)


def build(program: Path, mutant: Mutant | None = None) -> bool:
    replaced = {}
    if mutant:
        source = program.with_name("mutant.go")
        source.write_bytes(b"\n".join(mutant.lines()))
        replaced[str(ROOT / mutant.file)] = str(source)
    overlay = program.with_name("overlay.json")
    overlay.write_text(json.dumps({"Replace": replaced}))
    flags = ["-buildvcs=false", "-ldflags=-s -w", f"-overlay={overlay}", "-o", str(program)]
    return subprocess.run(["go", "build", *flags, "./cmd/ags-conformance"], cwd=ROOT, capture_output=True, check=False).returncode == 0


def first_failure(runner: Path, adapter: Path, cases: list[str]) -> str | None:
    # A mutant may loop and allocate without end.
    command = f"ulimit -d 3000000; exec {shlex.quote(str(adapter))} adapter"
    arguments = [str(runner), "run", "--rulings", "--fail-fast", "--adapter", command, *cases]
    result = subprocess.run(arguments, capture_output=True, text=True, check=False)
    if result.returncode == 2:
        return "start"
    return result.stdout.split()[1] if result.returncode else None


def killer(runner: Path, adapter: Path, mutant: Mutant) -> str | None:
    """A case counts only if it fails twice, so that a busy machine kills nothing."""
    cases = ["run"] if mutant.file.startswith("internal/engine") else []
    while case := first_failure(runner, adapter, cases):
        if case == "start" or first_failure(runner, adapter, [case]):
            return case
        cases += ["--skip", case]
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=150)
    parser.add_argument("--only", nargs="+", help="try these mutants again")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        runner, adapter = work / "runner", work / "adapter"
        if not build(runner) or first_failure(runner, runner, []):
            sys.exit("the kit does not pass without a mutant")
        if options.only:
            fields = [name.split(":") for name in options.only]
            mutants = [Mutant(file, int(line), int(column), kind) for file, line, column, kind in fields]
        else:
            mutants = find_mutants(work)
            random.Random(options.seed).shuffle(mutants)
        tried = killed = 0
        for mutant in mutants:
            if tried == options.count:
                break
            if not build(adapter, mutant):
                continue
            case = killer(runner, adapter, mutant)
            tried, killed = tried + 1, killed + bool(case)
            line = mutant.lines()[mutant.line - 1].decode().strip()
            print(f"killed   {mutant} by {case}" if case else f"SURVIVED {mutant}  {line}", flush=True)
        print(f"{killed} of {tried} killed ({killed / max(tried, 1):.0%}), drawn from {len(mutants)}")


if __name__ == "__main__":
    main()
