"""A first adapter. Copy it, and call your implementation from `answer`."""

import base64
import hashlib
import json
import sys
from pathlib import Path
from typing import Any


def digest(path: Path) -> dict[str, Any]:
    if path.suffix != ".json":
        return {"unsupported": "the starter reads only JSON"}
    try:
        document = json.loads(path.read_bytes())
    except ValueError:
        return {"findings": [{"code": "AG001", "severity": "error"}]}
    # Only close to RFC 8785: it differs on numbers such as 1.0, and on the order of rare keys.
    text = json.dumps(document, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return {"digest": "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["op"] == "hello":
        return {"protocol": 1, "name": "starter", "version": "0.1.0", "level": 0}
    if request["op"] == "digest":
        return digest(Path(request["graph"]))
    return {"unsupported": f"{request['op']} is not written yet"}


for line in sys.stdin.buffer:
    try:
        reply = answer(json.loads(line))
    except Exception as error:  # noqa: BLE001 - one case's crash must not end the others
        reply = {"crashed": repr(error)}
    print(json.dumps(reply), flush=True)
