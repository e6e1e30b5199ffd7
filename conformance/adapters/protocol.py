"""The serve loop of the Python adapters, and the shapes of their replies."""

import json
import os
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping
from typing import Any

Json = dict[str, Any]
Handler = Callable[[Json], Json]


def serve(name: str, version: str, level: int, handlers: Mapping[str, Handler]) -> None:
    # The implementation and its commands must neither read requests nor write among replies.
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "w", encoding="ascii") as replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        for line in requests:
            request = json.loads(line)
            op = request["op"]
            if op == "hello":
                reply = {"protocol": 1, "name": name, "version": version, "level": level}
            elif op in handlers:
                reply = guarded(handlers[op], request)
            else:
                reply = {"unsupported": f"{name} has nothing for {op}"}
            print(encode(reply), file=replies, flush=True)


def guarded(handler: Handler, request: Json) -> Json:
    try:
        return handler(request)
    except Exception as error:  # noqa: BLE001 - whatever escapes is that case's crash
        traceback.print_exc(file=sys.stderr)
        return {"crashed": f"{type(error).__name__}: {error}"}


def encode(reply: Json) -> str:
    try:
        return json.dumps(reply, allow_nan=False)
    except (TypeError, ValueError) as error:
        return json.dumps({"crashed": f"the result is not a JSON value: {error}"})


def findings(found: Iterable[Any]) -> Json:
    """All three packages use these four names, and an empty pointer for none."""
    keys = ("code", "severity", "message", "pointer")
    return {"findings": [{key: getattr(item, key) for key in keys if getattr(item, key)} for item in found]}


def codes_in(message: str) -> list[str]:
    return re.findall(r"\b(?:AG|RT)\d{3}\b", message)


def refused(message: str, codes: Iterable[str]) -> Json:
    diagnostics = [{"code": code, "severity": "error"} for code in codes]
    return {"observation": {"status": "refused", "message": message, "diagnostics": diagnostics}}


def ended(record: Json, nodes: list[Json]) -> Json:
    observation = {key: record[key] for key in ("status", "outputs", "diagnostics") if key in record}
    return {"observation": {**observation, "nodes": nodes}, "record": record}
