"""The work of `Graph.whileLoop`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from javacompat.java._declare import internal
from javacompat.java.lang import IllegalStateException, NullPointerException
from javacompat.runtime.graph import Port
from javacompat.runtime.loops import Part, add_loop, add_placeholders
from javacompat.spec.status import invalid

from ._builder import not_null
from ._graph import Graph
from ._graph_operation import GraphOperation, output_of, port_of
from ._operand import Output, output_array
from ._status import java_exceptions

_Build = Callable[..., object]


def while_loop(
    graph: Graph, inputs: Sequence[Output[Any]], build_condition: _Build, build_body: _Build, name: str
) -> list[Output[Any]]:
    core = graph._open_core()
    for output in inputs:
        if output is None:
            raise NullPointerException("an input of the loop is null")
        graph._check_input(GraphOperation @ output.op())
    initial = [port_of(output) for output in inputs]
    with java_exceptions, Graph() as condition_graph, Graph() as body_graph:
        condition = _part(condition_graph, "cond", initial, 1, build_condition)
        body = _part(body_graph, "body", initial, len(initial), build_body)
        with core.lock:
            if not_null(name, "the loop's name") in graph._loop_names:
                raise invalid(f"the graph already has a loop named '{name}'")
            finals = add_loop(core, name, initial, condition, body)
            graph._loop_names.add(name)
    return [output_of(graph, port) for port in finals]


class _Unset(GraphOperation):
    """The operation of an output that a builder has yet to set."""

    @internal
    def __init__(self, graph: Graph) -> None:
        self._graph = graph

    def _live_node(self) -> NoReturn:
        raise IllegalStateException("close() has been called on the Graph this Operation was a part of")


def _part(graph: Graph, role: str, variables: Sequence[Port], count: int, build: _Build) -> Part:
    core = graph._open_core()
    inputs = add_placeholders(core, f"{role}_input", variables)
    graph.baseScope().refreshNames()
    if build is None:
        raise NullPointerException(f"the builder of the loop's {role} is null")
    outputs = output_array([Output(_Unset(graph), -1)] * count)
    build(graph, output_array([output_of(graph, port) for port in inputs]), outputs)
    for index, output in enumerate(outputs):
        if output is None:
            raise NullPointerException(f"outputs[{index}] of the loop's {role} is null")
        operation = GraphOperation @ output.op()
        if isinstance(operation, _Unset):
            raise invalid(f"the builder of the loop's {role} did not set outputs[{index}]")
        if operation._graph is not graph:
            raise invalid(
                f"outputs[{index}] of the loop's {role} is {operation}, which is not of the graph that its "
                "builder was given. Pass outer values as inputs of the loop."
            )
    return Part(core, inputs, [port_of(output) for output in outputs])
