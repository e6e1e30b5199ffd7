"""Adapter for the PyPI package loro-agent: its executor, agent loop and tools, with the script as its model."""

import offline  # noqa: F401

# isort: split
import time
from contextvars import ContextVar
from copy import copy
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import loro
from loro.agraph import CONFORMANCE_LEVEL
from loro.agraph.document import GraphDocumentError, load_graph
from loro.agraph.execute import GraphExecutionError, GraphExecutor
from loro.agraph.expressions import ExpressionError, evaluate, interpolate
from loro.agraph.mapping import loro_tool_name
from loro.agraph.plan import build_plan
from loro.agraph.validate import validate_graph
from loro.config import LoroConfig
from loro.models import ModelProviderError, ModelResponse, ModelToolCall
from loro.runtime import AgentRuntime

from player import CONTEXT_TOKENS, Player, Visit, json_after, scripted, verdict, visiting
from protocol import Json, codes_in, ended, findings, refused, serve

RUN_ID = "kit"
# A scope carries its path to the threads of its nodes, under a key that no expression can name.
PREFIX = "path prefix"


def validate(request: Json) -> Json:
    return findings(validate_graph(request["graph"]).findings)


def digest(request: Json) -> Json:
    try:
        return {"digest": load_graph(request["graph"]).digest}
    except GraphDocumentError:
        return validate(request)


def plan(request: Json) -> Json:
    report = validate_graph(request["graph"])
    if not report.ok:
        return findings(report.findings)
    planned = build_plan(load_graph(request["graph"]).data)
    return {
        "order": planned.topological_order,
        "reachable": planned.reachable,
        "edges": [{key: edge[key] for key in ("from", "to", "kind")} for edge in planned.edges],
        "worst_case_executions": planned.worst_case_executions,
        "estimated_cost_usd": planned.estimated_cost_usd,
        "tiers": planned.tier_histogram,
    }


def expression(request: Json) -> Json:
    scope = request.get("scope") or {}
    try:
        if "template" in request:
            return {"value": interpolate(request["template"], scope)}
        return {"value": evaluate(request["expression"], scope)}
    except ExpressionError as error:
        return {"error": str(error)}


def configuration(player: Player) -> Any:
    if not player.tiers:
        player.unsupported("the adapter cannot withhold every tier")
    state = Path(player.request["state"])
    # Each model is named after its tier. Judges get the default one.
    tiers = {tier: {"provider": "mock", "model": tier, "context_tokens": CONTEXT_TOKENS} for tier in player.tiers}
    config = LoroConfig(
        model={"model": "standard", "tiers": tiers},
        runtime={"max_steps": 100},
        permissions={
            **dict.fromkeys(("default", "shell", "edit"), "allow"),
            "workspace_roots": [player.request["workspace"]],
        },
        agraph={
            "state_path": str(state / "runs"),
            "max_nodes": 10_000,
            "allow_command_criteria": True,
            "allow_external_criteria": True,
            "external_criteria": ["verdict"],
            # Without this, a relative path that does not start with a dot counts as remote.
            "allow_external_subgraph_refs": True,
            "require_integrity_for_refs": False,
        },
        sessions={"path": str(state / "sessions"), "message_path": str(state / "messages")},
        audit={"path": str(state / "audit.jsonl")},
    )
    config.sandbox.profiles[config.sandbox.shell_profile].environment_allowlist += list(player.env)
    return config


class Agent:
    """One attempt: Loro's own agent loop, around a model that plays one entry."""

    def __init__(self, player: Player, config: Any) -> None:
        self.player = player
        self.entry = player.attempt()
        self.calls: list[Json] = [*self.entry.get("steps", ()), self.entry]
        self.made = 0
        self.config = config.model_copy(deep=True)
        # The loop ends once the last call's tools have run.
        self.config.runtime.max_steps = min(config.runtime.max_steps, len(self.calls))

    def run(self, prompt: str, mode: str) -> Any:
        failure = self.entry.get("fail")
        if failure and any(call.get("usage") for call in self.calls):
            self.player.unsupported("the adapter cannot both fail an attempt and report its usage")
        token = answering.set(self)
        try:
            result = AgentRuntime(self.config).run(prompt, mode)
        finally:
            answering.reset(token)
            if self.made:
                self.player.returned()
        files = self.entry.get("files") or {}
        if any(not done.ok and done.call.args.get("path") in files for done in result.tool_executions):
            failure = "permission_denied"
        if failure not in (None, "transient"):
            # Loro takes whatever the loop raises for a model_error.
            self.player.substitute(failure, "model_error")
            raise RuntimeError("the script fails this attempt")
        return result

    def complete(self, messages: list[Any]) -> Any:
        prompt = told(messages)
        if not self.made and self.player.call(self.config.model.model, prompt, json_after("\nInputs: ", prompt)):
            self.player.unsupported("the adapter cannot cancel a run, since Loro's executor has no call for it")
        call = self.calls[self.made]
        self.made += 1
        time.sleep(call.get("seconds", 0))
        if call.get("fail") == "transient":
            # What Loro's own clients raise for a rate limit or a lost connection.
            raise ModelProviderError("the provider is unavailable")
        wanted = [ModelToolCall(name, args, f"{self.made}-{n}") for n, (name, args) in enumerate(self.tools(call))]
        return ModelResponse("", {"usage": self.spend(call.get("usage") or {})}, wanted)

    def tools(self, call: Json) -> list[tuple[str, Json]]:
        if "tool" in call:
            return [(loro_tool_name(call["tool"]), call.get("arguments") or {})]
        if self.made < len(self.calls):
            # A reply that calls no tool would end the loop.
            return [("file.read", {"path": self.player.request["graph"]})]
        files, outputs = call.get("files") or {}, call.get("outputs") or {}
        return [
            *(("file.write", {"path": path, "content": text}) for path, text in files.items()),
            *(("graph.emit_output", {"name": name, "value": value}) for name, value in outputs.items()),
        ]

    def spend(self, usage: Json) -> Json:
        """Loro works out cost from tokens, so the price is set to give the script's cost."""
        cost = usage.get("cost_usd", 0)
        written = usage.get("output_tokens") or int(cost > 0)
        self.config.model.output_cost_per_million = cost * 1e6 / written if cost else 0
        return {"input_tokens": usage.get("input_tokens", 0), "output_tokens": written}


answering: ContextVar[Agent] = ContextVar("answering")


class Waits(Exception):
    """Nobody answers the gate."""


class Scripted(GraphExecutor):  # type: ignore[misc]
    """The callbacks are not told the node, nor is a nested node recorded, so overrides note them and pass on."""

    def __init__(self, player: Player) -> None:
        super().__init__(
            configuration(player),
            workspace=Path(player.request["workspace"]),
            gate_provider=self.person,
            runtime_factory=lambda config: Agent(player, config),
            external_checkers={"verdict": lambda params, _scope: verdict(params)},
        )
        self.player = player
        self.scopes: list[tuple[str, Json, Json]] = []
        self.check, self.criteria.evaluate = self.criteria.evaluate, self.criterion

    def _execute_scope(self, graph: Json, record: Json, scope: Json) -> None:
        container = visiting.get()
        kind = container.node.get("type")
        index = scope["loop"]["index"] if kind == "loop" else container.bodies
        container.bodies += 1
        scope[PREFIX] = "" if kind is None else container.path + ("." if kind == "subgraph" else f"[{index}].")
        self.scopes.append((scope[PREFIX], record["nodes"], scope["nodes"]))
        super()._execute_scope(graph, record, scope)

    def _run_node(self, node_id: str, node: Json, graph: Json, scope: Json) -> Any:
        token = visiting.set(Visit(scope[PREFIX] + node_id, node))
        try:
            return super()._run_node(node_id, node, graph, scope)
        finally:
            visiting.reset(token)

    def _run_gate(self, node: Json) -> Any:
        # The person holds every role, and Loro suspends at a gate only when it has nobody to ask.
        executor = copy(self)
        executor.config = self.config.model_copy(deep=True)
        executor.config.identity.roles = node["gate"].get("roles", [])
        try:
            return GraphExecutor._run_gate(executor, node)
        except Waits:
            executor.gate_provider = None
            return GraphExecutor._run_gate(executor, node)

    def criterion(self, criterion: Json, outputs: Json, scope: Json) -> Any:
        visiting.get().criterion = criterion["id"]
        return self.check(criterion, outputs, scope)

    def judge(self, model: Any) -> Any:
        return SimpleNamespace(complete=lambda messages: ModelResponse(self.player.judge(model.model, told(messages))))

    def person(self, prompt: str, _roles: tuple[str, ...]) -> bool | Json:
        at_gate = visiting.get().node.get("type") == "gate"
        answer = self.player.ask(prompt)
        # Loro keeps no time, so to it a question that timed out is one with no answer.
        if answer is None or answer["outcome"] == "timed_out":
            if at_gate:
                raise Waits
            # Elsewhere Loro takes a no just as it takes having nobody to ask.
            return False
        if answer["outcome"] == "rejected":
            return False
        # Only a gate takes more than a yes.
        return answer["values"] if at_gate and answer.get("values") else True

    def nodes(self) -> list[Json]:
        # The record leaves out the outputs that a node does not declare, such as `decision`.
        return [
            {
                "path": prefix + name,
                "status": entry["status"],
                "outputs": {**seen.get(name, {}).get("outputs", {}), **entry.get("outputs", {})},
            }
            for prefix, entries, seen in self.scopes
            for name, entry in entries.items()
        ]


def told(messages: list[Any]) -> str:
    return "\n".join(message.content for message in messages)


def execute(player: Player) -> Json:
    request = player.request
    executor = Scripted(player)
    params, force = request.get("params"), bool(request.get("force"))
    try:
        with (
            patch("loro.runtime.create_model_client", lambda *_: answering.get()),
            patch("loro.agraph.criteria.create_model_client", executor.judge),
        ):
            if request["op"] == "resume":
                record = executor.resume(RUN_ID, params=params, force=force, force_approved=force)
            else:
                record = executor.run(request["graph"], params=params, run_id=RUN_ID, plan_approved=True)
    except (GraphExecutionError, ValueError) as error:  # those that Loro's command reports as errors
        if not executor.scopes:
            return refused(str(error), codes_in(str(error)))
        # Once the run has begun, an error leaves it as it was last saved.
        status = executor.store.get(RUN_ID)["status"]
        return {"observation": {"status": status, "message": str(error), "nodes": executor.nodes()}}
    return ended(record, executor.nodes())


if __name__ == "__main__":
    run = scripted(execute)
    handlers = {"validate": validate, "digest": digest, "plan": plan, "evaluate": expression, "run": run, "resume": run}
    serve("loro-agent", loro.__version__, CONFORMANCE_LEVEL, handlers)
