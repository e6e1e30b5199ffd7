"""Run a chain or a fan of nodes that do nothing, in LangGraph, stored in SQLite.

Usage: langgraph_steps.py chain|fan NODES sync|async DATABASE

It prints the seconds that the run took, without Python's start, the imports and
the building of the graph.
"""

import sys
import time
from itertools import pairwise
from typing import TypedDict

from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    unused: int


def main(shape: str, size: int, durability: str, database: str) -> None:
    names = [f"step_{i}" for i in range(size)]
    calls: list[None] = []

    def step(_state: State) -> State:
        calls.append(None)
        return {}

    graph = StateGraph(State)
    for name in names:
        graph.add_node(name, step)
    graph.add_edge(START, names[0])
    if shape == "chain":
        for before, name in pairwise(names):
            graph.add_edge(before, name)
    else:
        for name in names[1:-1]:
            graph.add_edge(names[0], name)
        graph.add_edge(names[1:-1], names[-1])

    with SqliteSaver.from_conn_string(database) as saver:
        saver.setup()
        compiled = graph.compile(checkpointer=saver)
        config = {"configurable": {"thread_id": "run"}, "recursion_limit": size + 10}
        began = time.perf_counter()
        compiled.invoke({"unused": 0}, config, durability=durability)
        seconds = time.perf_counter() - began
    if len(calls) != size:
        sys.exit(f"{len(calls)} of {size} nodes ran")
    print(seconds)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), sys.argv[3], sys.argv[4])
