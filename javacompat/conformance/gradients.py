"""Differentiates a case's float outputs by its float inputs and variables, here and in TensorFlow."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from typing import NamedTuple, TypeAlias

import numpy as np

from javacompat.conformance import gradient_oracles
from javacompat.conformance.comparison import value_difference
from javacompat.conformance.execution import BLURS
from javacompat.conformance.graphs import GraphBuilder
from javacompat.conformance.program import literals
from javacompat.conformance.suite import Case, gradient_terms
from javacompat.conformance.tolerance import TOLERANCES, Tolerance
from javacompat.formats.graph_def import import_graph_def
from javacompat.kernels._flat_ops import FLAT_OPS
from javacompat.runtime.autodiff import add_gradients, is_differentiable
from javacompat.runtime.engine import Engine, Options, load_engine
from javacompat.runtime.graph import Graph, Node, Port, reachable, upstream
from javacompat.runtime.node_defs import ENTERS, EXITS
from javacompat.runtime.symbolic import GraphWriter
from javacompat.spec.attrs import TypedArray
from javacompat.spec.dtypes import HANDLES
from javacompat.spec.op_defs import has_java_gradient
from javacompat.spec.protos import message_class
from javacompat.spec.status import Code, OpError

_CONSTANTS = "constant values"
_BLURRED = ("an unknown first dimension", "only a known rank", "an unknown rank")

_Values: TypeAlias = list[TypedArray | None]
_Oracle: TypeAlias = Callable[
    [Graph, Sequence[Port], Sequence[Port], Sequence[Port]], gradient_oracles.Differentiated
]


class Verdict(NamedTuple):
    """`ops` are those that the compared gradients passed through."""

    difference: str | None = None
    ops: frozenset[str] = frozenset()


class _Problem:
    """A case's graph on one engine, with seeded weights for its float outputs."""

    def __init__(self, case: Case, values: Sequence[TypedArray], knowledge: str, engine: Engine) -> None:
        weights = [_weights(value, seed) for seed, value in enumerate(values) if value.dtype in TOLERANCES]
        fed = [] if knowledge == _CONSTANTS else [*literals(case.calls), *weights]
        self.graph = Graph(engine)
        if case.graph_version is not None:
            self.graph.lower_version(case.graph_version)
        builder = GraphBuilder(self.graph, {x: BLURS[knowledge](x.array.shape) for x in fed})
        nodes = list(map(builder.add, case.calls))
        self.roots = [builder.nodes[root] for root in case.roots]
        outputs = (Port(node, position) for node in self.roots for position in range(len(node.shapes)))
        self.ys = [port for port in outputs if port.dtype in TOLERANCES]
        # No gradient passes an assignment, so its result stands for the variable.
        assigned = {node for node in nodes if node.op == "Assign" and node not in self.roots}
        sources = reachable(
            (y.node for y in self.ys), lambda node: (x.node for x in node.inputs if node not in assigned)
        )
        self.xs = [
            Port(node, 0)
            for node in sorted(sources, key=lambda node: node.order)
            if node.op == "VarHandleOp"
            or (
                (node in assigned or node.op in ("Const", "Placeholder"))
                and Port(node, 0).dtype in TOLERANCES
            )
        ]
        self.dys = list(map(builder.port, weights))
        self.feeds = builder.feeds
        self.is_stateful = any(node.invocation.op.is_stateful for node in nodes)

    def ops_between(self) -> frozenset[str]:
        starts, sources = [x.node for x in self.xs], set(upstream(self.ys))
        reached = reachable(
            starts, lambda node: (x for x in node.consumers if x in sources and _reads(x, node))
        )
        return frozenset(node.op for node in reached[len(starts) :])

    def ours(self, options: Options) -> _Values:
        dxs = add_gradients(GraphWriter(self.graph, "gradients"), self.ys, self.xs, self.dys)
        return self._run(self.graph, dxs, options)

    def theirs(self, oracle: _Oracle, engine: Engine, options: Options) -> _Values:
        graph_def, found = oracle(self.graph, self.ys, self.xs, self.dys)
        graph = Graph(engine)
        import_graph_def(graph, message_class("tensorflow.GraphDef").FromString(graph_def), "")
        return self._run(graph, [x and Port(graph.nodes[x[0]], x[1]) for x in found], options)

    def _run(self, graph: Graph, dxs: Sequence[Port | None], options: Options) -> _Values:
        feeds = {Port(graph.nodes[port.node.name], 0): value for port, value in self.feeds.items()}
        fetches = [dx for dx in dxs if dx]
        with closing(graph.backend.open_session(options)) as session:
            if self.is_stateful:  # A gradient may need a variable's shape, and waits for no assignment.
                session.run(feeds, [], [graph.nodes[root.name] for root in self.roots])
            arrays = iter(session.run(feeds, fetches, []) if fetches else ())
        return [dx and TypedArray(next(arrays), dx.dtype) for dx in dxs]


def _reads(reader: Node, source: Node) -> bool:
    return any(port.node is source for port in reader.inputs)


def _weights(value: TypedArray, seed: int) -> TypedArray:
    """Eighths, which every float type holds exactly."""
    real, imaginary = np.random.default_rng(seed).integers(2, 13, (2, *value.array.shape)) / 8
    weights = real + 1j * imaginary if value.array.dtype.kind == "c" else real
    return TypedArray(np.asarray(weights, value.dtype.numpy), value.dtype)


def compare_gradients(
    case: Case, values: Sequence[TypedArray], engine: Engine, options: Options, *, thorough: bool
) -> Verdict:
    """`values` are the case's outputs. `thorough` adds partly known shapes, and our nodes on TensorFlow."""
    terms = gradient_terms(case)
    if case.random or case.feeds or terms.undefined or not any(is_differentiable(c.op) for c in case.calls):
        return Verdict()
    native = load_engine("native")
    values = [value for value in values[: len(values) // case.runs] if value.dtype not in HANDLES]
    problem = _Problem(case, values, _CONSTANTS, native)
    if not problem.xs:
        return Verdict()
    ops = problem.ops_between()
    oracles: dict[str, _Oracle] = {"Python": gradient_oracles.as_in_python}
    if all(map(has_java_gradient, ops)) and not terms.java_fault:
        oracles = {"Java": gradient_oracles.as_in_java} | oracles

    def expected(knowledge: str) -> Iterator[tuple[str, _Values]]:
        for name, oracle in oracles.items():
            try:
                yield name, _Problem(case, values, knowledge, native).theirs(oracle, engine, options)
            except OpError:
                continue

    source, wanted = next(expected(_CONSTANTS), ("", None))
    attempts = [(_CONSTANTS, native), *((each, native) for each in _BLURRED[0 if thorough else -1 :])]
    for knowledge, runner in [*attempts, *([(_BLURRED[0], engine)] if thorough else [])]:
        where = f"gradient with inputs of {knowledge}{'' if runner is native else ', run on TensorFlow'}"
        try:
            actual = _Problem(case, values, knowledge, runner).ours(options)
        except OpError as error:
            if error.code is Code.NOT_FOUND and _refused_as_in_java(problem):
                return Verdict()
            if wanted and (knowledge == _CONSTANTS or next(expected(knowledge), None)):
                return Verdict(
                    f"{where}: fails with {error.code.name} ({error.message[:300]}), unlike {source}'s"
                )
        else:
            if wanted and (difference := _difference(problem.xs, actual, wanted, terms.tolerance)):
                return Verdict(f"{where}, against {source}'s: {difference}")
    return Verdict(None, ops if wanted else frozenset())


def _refused_as_in_java(problem: _Problem) -> bool:
    """Java throws at an op such as `Assign`, where Python stops, and at an `Enter` that begins no loop."""
    ops = problem.ops_between()
    ends_in_a_frame = not ops.isdisjoint(ENTERS) and ops.isdisjoint(EXITS)
    if not ends_in_a_frame and not any(map(gradient_oracles.python_stops_at, ops - FLAT_OPS)):
        return False
    try:
        gradient_oracles.as_in_java(problem.graph, problem.ys, problem.xs, problem.dys)
    except OpError as error:
        return error.code is Code.NOT_FOUND
    return False


def _one_infinity(value: TypedArray) -> TypedArray:
    """At a complex pole, TensorFlow's vector code gives NaN and its scalar code an infinity."""
    if value.array.dtype.kind != "c":
        return value
    return TypedArray(np.where(np.isfinite(value.array), value.array, np.inf), value.dtype)


def _difference(xs: Sequence[Port], actual: _Values, expected: _Values, tolerance: Tolerance) -> str | None:
    for x, ours, theirs in zip(xs, actual, expected, strict=True):
        if ours is None or theirs is None:
            if ours is not theirs:
                return f"{'we give' if ours is None else 'TensorFlow gives'} none for {x.node.name}"
            continue
        # TensorFlow's bindings cannot hand over what a variant holds, only that there is one.
        within = None if theirs.dtype in HANDLES else tolerance
        if difference := value_difference(_one_infinity(ours), _one_infinity(theirs), within):
            return f"that of {x.node.name} {difference}"
    return None
