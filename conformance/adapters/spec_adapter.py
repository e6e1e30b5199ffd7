"""Adapter for the PyPI package agentic-graph-spec, which has no planner and no evaluator."""

from importlib import import_module
from pathlib import Path

from protocol import Json, findings, serve

# A plain import would make mypy take the Go package's folder for it.
ags = import_module("ags")


def validate(request: Json) -> Json:
    return findings(ags.validate_path(request["graph"]).findings)


def digest(request: Json) -> Json:
    reference = ags.reference_validator()
    path = Path(request["graph"])
    report = reference.Report(path)
    document = reference.load_document(path, report)
    return findings(report.findings) if report.findings else {"digest": ags.graph_digest(document)}


if __name__ == "__main__":
    serve("agentic-graph-spec (Python)", ags.__version__, 0, {"validate": validate, "digest": digest})
