"""Adapter for the PyPI package mag-agent: its executor and tools, with the script as its agent."""

import offline  # noqa: F401

# isort: split
import asyncio
import re
from copy import deepcopy
from pathlib import Path
from typing import Any

import magent
from magent.agraph import CONFORMANCE_LEVEL, GraphExecutor, GraphRunError, load_graph, plan_graph, validate_graph
from magent.agraph.criteria import register_external_checker
from magent.agraph.document import GraphDocumentError
from magent.agraph.expressions import AgxEvaluationError, evaluate_expression, resolve_value
from magent.agraph.mappings import mapped_tools
from magent.agraph.plan import effective_edges
from magent.config import DEFAULT_GLOBAL_CONFIG, Config
from magent.tools.executor import ToolExecutor
from magent.workbench_store import WorkbenchStore

from player import CONTEXT_TOKENS, Player, Visit, json_after, scripted, verdict, visiting
from protocol import Json, codes_in, ended, findings, refused, serve

# MagAgent reads the class of a failure from its type and its words.
FAILURES = {
    "tool_error": RuntimeError("a tool failed"),
    "model_error": RuntimeError("the model failed"),
    "permission_denied": RuntimeError("permission denied"),
    "output_missing": RuntimeError("missing required outputs"),
    "timeout": TimeoutError(),
}
LONGEST_WAIT_SECONDS = 3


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
    planned = plan_graph(report.document)
    return {
        "order": planned.order,
        "edges": [dict(zip(("from", "to", "kind"), edge)) for edge in effective_edges(report.document.data)],
        "worst_case_executions": planned.worst_case_node_executions,
        "estimated_cost_usd": planned.projected_cost_usd,
        "tiers": planned.tier_histogram,
    }


def evaluate(request: Json) -> Json:
    scope = request.get("scope") or {}
    # Where the executor keeps them for succeeded() and its kin.
    scope["_statuses"] = {name: node.get("status") for name, node in scope.get("nodes", {}).items()}
    try:
        if "template" in request:
            return {"value": resolve_value(request["template"], scope)}
        return {"value": evaluate_expression(request["expression"], scope)}
    except AgxEvaluationError as error:
        return {"error": str(error)}


def configuration() -> Any:
    settings = deepcopy(DEFAULT_GLOBAL_CONFIG)
    settings["defaults"].update(provider="script", model="script", permission_mode="yolo")
    settings["providers"] = {"script": {"models": {"script": {"capabilities": {"context_tokens": CONTEXT_TOKENS}}}}}
    settings["subagents"]["max_parallel_subagents"] = 64
    return Config(settings)


class Scripted(GraphExecutor):  # type: ignore[misc]
    """The callbacks are not told the node or the criterion, so two overrides note them and pass on."""

    def __init__(self, player: Player) -> None:
        super().__init__(
            username="kit",
            config=configuration(),
            project=player.request["workspace"],
            store=WorkbenchStore(Path(player.request["state"])),
            agent_runner=self.agent,
            approval=self.person,
            permission_prompt=lambda *_: "once",
        )
        self.player = player
        self.operator = asyncio.current_task()
        self.paths = {"": ""}
        self.loops: set[str] = set()

    def path(self, scope_path: str) -> str:
        """The kit's name for a node. MagAgent counts a loop's iterations from 1, which the standard allows."""
        if scope_path in self.paths:
            return self.paths[scope_path]
        scope, _, node_id = scope_path.rpartition(".")
        container, index = re.findall(r"^(.*?)(?:\[(\d+)\])?$", scope)[0]
        item = f"[{int(index) - (container in self.loops)}]" if index else ""
        return f"{self.paths[container]}{item}.{node_id}".lstrip(".")

    async def _execute_node(self, node_id: str, node: Json, scope: Json, scope_path: str) -> Any:
        own = f"{scope_path}.{node_id}".lstrip(".")
        # Alternates and compensations are root nodes, run in a scope that names no node.
        called = scope_path in ("fallback", "compensation") and scope_path not in self.paths
        self.paths[own] = node_id if called else self.path(own)
        if node.get("type") == "loop":
            self.loops.add(own)
        token = visiting.set(Visit(self.paths[own], node))
        try:
            return await super()._execute_node(node_id, node, scope, scope_path)
        finally:
            visiting.reset(token)

    async def _judge(self, rubric: str, inputs: list[Any], criterion: Json) -> Any:
        visiting.get().criterion = criterion["id"]
        try:
            return await super()._judge(rubric, inputs, criterion)
        finally:
            visiting.get().criterion = ""

    async def agent(self, _scope_path: str, prompt: str, route: Any, _task_id: str) -> Any:
        tier = route.effective_tier
        if tier not in self.player.tiers:
            self.player.unsupported("the adapter cannot withhold a tier, since MagAgent gives each its default model")
        if visiting.get().criterion:
            return self.player.judge(tier, prompt)
        entry = self.player.attempt()
        deciding = visiting.get().node.get("type") == "decision"
        inputs = json_after("\nInputs: " if deciding else "(immutable for this attempt):\n", prompt)
        if self.player.call(tier, prompt, inputs) and self.operator:
            self.operator.cancel()
            await asyncio.Event().wait()
        calls = [*entry.get("steps", ()), entry]
        try:
            for call in calls:
                await asyncio.sleep(call.get("seconds", 0))
                if "tool" in call:
                    await self.tool(call["tool"], call.get("arguments") or {})
            await self.write(entry.get("files") or {})
        finally:
            self.player.returned()
        if failure := entry.get("fail"):
            if any(call.get("usage") for call in calls):
                self.player.unsupported("the adapter cannot both fail an attempt and report its usage")
            played = failure if failure in FAILURES else "tool_error"
            self.player.substitute(failure, played)
            raise FAILURES[played]
        outputs = entry.get("outputs") or {}
        reply = {"outputs": outputs, "_usage": usage(calls)}
        return {**reply, "decision": outputs.get("decision", "")} if deciding else reply

    async def tool(self, name: str, arguments: Json) -> Any:
        tools = ToolExecutor(
            str(self._workspace.get()),
            permission_mode=self.config.permission_mode,
            username=self.username,
            config=self.config,
            show_tool_calls=False,
            interactive_permissions=False,
        )
        result = await tools.dispatch(mapped_tools(name)[0], arguments)
        if result.get("blocked_by"):
            self.player.unsupported(f"MagAgent's {result['blocked_by']} takes the script's call for a model's mistake")
        return result

    async def write(self, files: dict[str, str]) -> None:
        for path, content in files.items():
            if not (await self.tool("file_write", {"path": path, "content": content}))["ok"]:
                raise FAILURES["permission_denied"]

    async def person(self, prompt: str, detail: Json) -> bool:
        """MagAgent takes only a yes or a no, and waits for it in its process."""
        answer = self.player.ask(prompt)
        if "tool" in detail:
            # The callback is told of the tool call, and not of the checkpoint.
            stage = next(item for item in visiting.get().node["human"] if item["at"] == "before_side_effects")
            detail = {"mode": stage["mode"]}
        if answer and answer["outcome"] != "timed_out":
            return bool(answer["outcome"] != "rejected")
        timeout = detail.get("timeout_seconds")
        if answer and timeout:
            raise TimeoutError
        if answer or detail.get("mode") == "notify":
            self.player.end({"observation": {"status": "running", "message": "it still waits for an answer"}})
        if timeout and timeout <= LONGEST_WAIT_SECONDS:
            await asyncio.sleep(timeout + 1)
        self.player.unsupported("the adapter cannot leave a question open, since MagAgent waits for it in its process")


def usage(calls: list[Json]) -> Json:
    read, written, cost = (
        sum(call.get("usage", {}).get(key, 0) for call in calls)
        for key in ("input_tokens", "output_tokens", "cost_usd")
    )
    return {
        "turns": len(calls),
        "prompt_tokens": read,
        "completion_tokens": written,
        "total_tokens": read + written,
        "cost_usd": cost,
    }


async def check(params: Json, _scope: Json) -> tuple[bool, str]:
    return verdict(params)


async def execute(player: Player) -> Json:
    request = player.request
    executor = Scripted(player)
    try:
        result = await executor.run(
            request["graph"],
            params=request.get("params"),
            resume_record=executor.store.read("graph_runs", [None])[0] if request["op"] == "resume" else None,
            force=bool(request.get("force")),
        )
        record = result["run"]
    except (GraphRunError, GraphDocumentError) as error:
        # A validator's findings follow an AG001 that only wraps them.
        codes = codes_in(str(error))
        return refused(str(error), codes[1:] or codes)
    except asyncio.CancelledError:
        # The stored copy has the store's own keys too.
        record = executor._record
    for node in record["nodes"]:
        node["scope_path"] = executor.path(node["scope_path"])
    nodes = {node["scope_path"]: node for node in record["nodes"]}
    return ended(record, [{"path": path, "status": n["status"], "outputs": n["outputs"]} for path, n in nodes.items()])


if __name__ == "__main__":
    register_external_checker("verdict", check)
    run = scripted(lambda player: asyncio.run(execute(player)))
    handlers = {"validate": validate, "digest": digest, "plan": plan, "evaluate": evaluate, "run": run, "resume": run}
    serve("mag-agent", magent.__version__, CONFORMANCE_LEVEL, handlers)
