"""A compiled plan gives the bits that the interpreter gives, and the oracles vouch for the interpreter."""

import contextlib
import math
import random

import numpy as np
import pytest

from javacompat.conformance.graphs import GraphBuilder
from javacompat.conformance.program import literals
from javacompat.conformance.suite import all_suites
from javacompat.kernels import family_of, find_kernel
from javacompat.runtime.engine import Options, load_engine
from javacompat.runtime.graph import Graph, Port
from javacompat.runtime.native.binding import asks_for
from javacompat.runtime.native.compiling import source, versions
from javacompat.spec.attrs import Attr, TypedArray, plain_attr
from javacompat.spec.dtypes import HANDLES, DType
from javacompat.spec.op_defs import op_def
from javacompat.spec.status import Code, OpError

SUITES = all_suites()
VARIABLE_FAMILIES = ("ref_variables", "resource_variables", "variable_parts", "gradient_updates")


@pytest.fixture
def tally(monkeypatch):
    """How many runs a compiled function finished, and how many it handed over part way."""
    counts, make = {"whole": 0, "handed over": 0}, source._Writer.function

    def counting(writer):
        run = make(writer)

        def counted(values):
            outcome = run(values)
            if isinstance(outcome, list) or outcome[0]:
                counts["whole" if isinstance(outcome, list) else "handed over"] += 1
            return outcome

        return counted

    monkeypatch.setattr(source._Writer, "function", counting)
    return counts


def outcomes(graph, runs, first_traced_run):
    """Results are kept until the end, so one that a later run writes over shows."""
    kept = []
    with (
        pytest.MonkeyPatch.context() as patch,
        contextlib.closing(graph.backend.open_session(Options())) as s,
    ):
        patch.setattr(versions, "FIRST_TRACED_RUN", first_traced_run)
        for run in runs:
            try:
                kept.append(s.run(*run))
            except OpError as error:
                kept.append((error.code, error.message))
    return [x if isinstance(x, tuple) else list(map(contents, x)) for x in kept]


def contents(x):
    """NumPy's loops differ in which of two NaNs they hand on."""
    if x.dtype == object:
        return x.shape, x.tolist()
    return (
        x.shape,
        x.dtype,
        (np.where(x != x, x.dtype.type("nan"), x) if x.dtype.kind in "fc" else x).tobytes(),
    )


def assert_agree(graph, runs):
    plain = outcomes(graph, runs, math.inf)
    for number, (ours, expected) in enumerate(zip(outcomes(graph, runs, 1), plain, strict=True)):
        is_same = ours == expected
        assert is_same, f"run {number} differs"
    return plain


def frozen(values):
    array = np.array(values)
    array.flags.writeable = False
    return TypedArray(array, DType.of(array.dtype))


class Builder:
    def __init__(self):
        self.graph = Graph(load_engine("native"))

    def __call__(self, op, *inputs, controls=(), **attrs):
        ports = [x if isinstance(x, Port | list) else self.constant(x) for x in inputs]
        settled = {name: plain_attr(op_def(op).attrs[name].kind, x) for name, x in attrs.items()}
        return Port(self.graph.create(op, f"n{len(self.graph.nodes)}", ports, settled, controls), 0)

    def constant(self, values):
        value = frozen(np.int32(values) if isinstance(values, int | tuple) else values)
        attrs = {"dtype": Attr("type", value.dtype), "value": Attr("tensor", value)}
        return Port(self.graph.create("Const", f"n{len(self.graph.nodes)}", (), attrs), 0)


class RandomGraph:
    """Each value is a square of floats, so any op fits any of them."""

    def __init__(self, seed):
        self.random, self.numbers, self.op = random.Random(seed), np.random.default_rng(seed), Builder()
        self.side = self.random.choice([1, 3, 4, 4, 160])
        op = self.op
        self.fed = [op("Placeholder", dtype=DType.FLOAT) for _ in range(2)]
        self.flag, self.count = op("Placeholder", dtype=DType.BOOL), op("Placeholder", dtype=DType.INT32)
        shape = (self.side, self.side)
        self.reference = op("VariableV2", dtype=DType.FLOAT, shape=shape)
        self.resource = op("VarHandleOp", dtype=DType.FLOAT, shape=shape, shared_name="v")
        self.initializers = [
            op("Assign", self.reference, self.square()).node,
            op("AssignVariableOp", self.resource, self.square()).node,
        ]
        self.values, self.effects = [*self.fed, self.reference, op.constant(self.square())], []
        kinds = [self.elementwise] * 6 + [self.viewed] * 3
        kinds += [
            self.broadcast,
            self.measured,
            self.opaque,
            self.update,
            self.branch,
            self.product,
            self.loop,
        ]
        for _ in range(self.random.randint(5, 40)):
            self.values.append(self.random.choice(kinds)(self.pick(), self.pick()))

    def square(self):
        return self.numbers.normal(size=(self.side, self.side)).astype(np.float32)

    def pick(self):
        return self.random.choice(self.values[-3:] if self.random.random() < 0.6 else self.values)

    def controls(self):
        nodes = [*self.effects, *(x.node for x in self.values)]
        return self.random.sample(nodes, self.random.choice([0, 0, 1, 2]))

    def elementwise(self, x, y):
        if self.random.random() < 0.5:
            name = self.random.choice(["Relu", "Relu6", "Tanh", "Neg", "Sigmoid", "Softmax", "Erfc", "Elu"])
            return self.op(name, x, controls=self.controls())
        name = self.random.choice(["AddV2", "Sub", "Mul", "Maximum", "ReluGrad", "SquaredDifference"])
        return self.op(name, x, y, controls=self.controls())

    def viewed(self, x, y):
        op = self.op
        return self.random.choice(
            [
                lambda: op("Identity", x, controls=self.controls()),
                lambda: op("Transpose", x, (1, 0)),
                lambda: op("Reshape", op("Reshape", x, (-1,)), op("Shape", y)),
                lambda: op("ReverseV2", x, (1,)),
                lambda: Port(op("IdentityN", [x, y]).node, self.random.randrange(2)),
                lambda: Port(op("Split", 0, op("ConcatV2", [x, y], 0), num_split=2).node, 1),
            ]
        )()

    def broadcast(self, x, y):
        row = self.op("Mean", y, self.random.choice([0, 1, (0, 1)]), keep_dims=self.random.random() < 0.5)
        if self.random.random() < 0.3:
            row = self.op("BroadcastTo", row, self.op("Shape", x))
        return self.op(self.random.choice(["Sub", "Minimum", "Mul"]), *self.random.sample([x, row], 2))

    def measured(self, x, y):
        """A shape that depends on the elements."""
        op = self.op
        size = op("Size", op("Where", op("Greater", op("Slice", y, (0, 0), (1, 1)), np.float32(0))))
        return op("AddV2", x, op("Cast", size, DstT=DType.FLOAT))

    def opaque(self, x, y):
        op = self.op
        if self.random.random() < 0.5:
            return op("CheckNumerics", op("Tanh", x), message="x")
        return op("AddV2", x, op("RandomUniform", op("Shape", y), dtype=DType.FLOAT, seed=1, seed2=2))

    def update(self, x, y):
        op, small, controls = self.op, self.op("Tanh", x), self.controls()
        done = self.random.choice(
            [
                lambda: op("Assign", self.reference, small, controls=controls),
                lambda: op("ApplyGradientDescent", self.reference, np.float32(0.1), y, controls=controls),
                lambda: op("ScatterAdd", self.reference, (0,), np.float32(1), controls=controls),
                lambda: op("AssignVariableOp", self.resource, small, controls=controls),
                lambda: op("ResourceApplyGradientDescent", self.resource, np.float32(0.1), small),
            ]
        )().node
        self.effects.append(done)
        if done.shapes and self.random.random() < 0.5:
            return Port(done, 0)
        return op("ReadVariableOp", self.resource, dtype=DType.FLOAT, controls=self.controls())

    def branch(self, x, y):
        switch = self.op("Switch", x, self.flag).node
        other = self.op("Neg", y, controls=[self.op("Identity", Port(switch, 1)).node])
        return self.op("Merge", [self.op("Mul", self.op("Tanh", Port(switch, 0)), y), other])

    def product(self, x, y):
        return self.op("Tanh", self.op("MatMul", x, y, transpose_b=self.random.random() < 0.5))

    def loop(self, x, y):
        op, frame = self.op, f"loop{len(self.values)}"

        def enter(value, stays=False):
            return op("Enter", op("Snapshot", value), frame_name=frame, is_constant=stays)

        merges = [op("Merge", [entered, entered]) for entered in (enter(0), enter(x))]
        goes_on = op("LoopCond", op("Less", merges[0], enter(self.count, True)))
        counter, value = (op("Switch", merge, goes_on).node for merge in merges)
        following = (
            op("AddV2", Port(counter, 1), enter(1, True)),
            op("Tanh", op("AddV2", Port(value, 1), enter(y, True))),
        )
        for merge, each in zip(merges, following, strict=True):
            merge.node.inputs = (merge.node.inputs[0], op("NextIteration", each))
        return op("Exit", Port(value, 0))

    def runs(self):
        rest = [x for x in self.values if x not in self.fed]
        requests = [
            (
                list(dict.fromkeys([rest[-1], *self.random.sample(rest, self.random.randrange(4))])),
                self.random.sample(self.effects, self.random.randint(0, len(self.effects))),
            )
            for _ in range(2)
        ]
        yield {}, [], self.initializers
        for _ in range(14):
            feeds = {port: frozen(self.square()) for port in self.fed}
            feeds[self.flag] = frozen(self.random.random() < 0.75)
            feeds[self.count] = frozen(np.int32(self.random.randrange(5)))
            if self.random.random() < 0.1:
                feeds[self.fed[0]] = frozen(self.random.choice([self.square()[:1], self.square() * np.nan]))
            yield feeds, *self.random.choice(requests)


@pytest.mark.parametrize("seeds", [range(60), pytest.param(range(60, 3000), marks=pytest.mark.large)])
def test_random_graphs_give_the_same_bits_compiled_or_not(seeds, tally):
    results = []
    for seed in seeds:
        drawn = RandomGraph(seed)
        try:
            results += assert_agree(drawn.op.graph, list(drawn.runs()))
        except AssertionError as error:
            raise AssertionError(f"seed {seed}") from error
    assert 0 < sum(isinstance(x, tuple) for x in results) < len(results) / 4
    assert min(tally.values()) > len(seeds)


def is_repeatable(invocation):
    name, kernel = invocation.op.name, find_kernel(invocation.op.name)
    is_pure = kernel and kernel.foldable and not invocation.op.is_stateful and not asks_for(name, "context")
    return is_pure or family_of(name) in VARIABLE_FAMILIES


def other_elements(literal):
    array = np.roll(literal.array, 1)
    with np.errstate(all="ignore"):
        return TypedArray(
            np.asarray(array * 0.5, array.dtype) if array.dtype.kind in "fc" else array, literal.dtype
        )


def check_case(case):
    """Other integers than an op's first input stay constant, as axes and sizes do in a model."""
    firsts = [x for call in case.calls for x in call.literals()[:1]]
    fed = [x for x in literals(case.calls) if x in firsts or x.array.dtype.kind in "fcV"]
    graph = Graph(load_engine("native"))
    builder = GraphBuilder(graph, dict.fromkeys(fed))
    try:
        nodes = [builder.add(call) for call in case.calls]
    except OpError:
        return
    if case.feeds or not all(is_repeatable(node.invocation) for node in nodes):
        return
    roots = [builder.nodes[root] for root in case.roots]
    outputs = [Port(node, position) for node in roots for position in range(len(node.shapes))]
    request = [port for port in outputs if port.dtype not in HANDLES], roots
    others = {port: other_elements(value) for port, value in builder.feeds.items()}
    assert_agree(graph, [(feeds, *request) for feeds in (builder.feeds, others, builder.feeds)])


@pytest.mark.parametrize("one_in", [60, pytest.param(1, marks=pytest.mark.large)])
@pytest.mark.filterwarnings("ignore::javacompat.JavaQuirkWarning")
def test_declared_cases_give_the_same_bits_compiled_or_not(one_in, tally):
    ops = [op for op in sorted(SUITES) if find_kernel(op).foldable and not op.startswith("Timestamp")]
    for op in ops[:: 1 if one_in == 1 else 3]:
        for number, case in list(enumerate(SUITES[op].cases(), 1))[::one_in]:
            try:
                check_case(case)
            except AssertionError as error:
                raise AssertionError(f"case {number} of {op}") from error
    assert tally["whole"] > len(ops) / 3


def test_what_an_untraced_kernel_views_is_not_written_over(tally):
    op = Builder()
    x, sizes = op("Placeholder", dtype=DType.FLOAT), op("Placeholder", dtype=DType.INT32)
    squares = op("Square", x)
    fetches = [op("Reshape", squares, sizes), op("Neg", squares)]
    feeds = {x: frozen(np.float32([1, 2, 3, 4])), sizes: frozen(np.int32([2, 2]))}
    assert_agree(op.graph, [(feeds, fetches, [])] * 3)
    assert tally["whole"] == 2


def test_a_compiled_call_that_runs_out_of_memory_names_its_node(monkeypatch):
    def exhausted(*_):
        raise MemoryError("no room")

    op = Builder()
    x = op("Placeholder", dtype=DType.FLOAT)
    y = op("MatMul", op("Neg", x), x)
    session, feeds = op.graph.backend.open_session(Options()), {x: frozen(np.ones((99, 99), np.float32))}
    for _ in range(versions.FIRST_TRACED_RUN):
        session.run(feeds, [y], [])
    monkeypatch.setattr("javacompat.kernels._products.multiply_into", exhausted)
    with pytest.raises(OpError, match=f"MatMul node '{y.node.name}'.*no room") as caught:
        session.run(feeds, [y], [])
    assert caught.value.code is Code.RESOURCE_EXHAUSTED


def test_ever_new_shapes_are_compiled_ever_more_rarely(monkeypatch):
    compiled, compile_ = [], source.Compiled.__init__
    monkeypatch.setattr(source.Compiled, "__init__", lambda *args: compiled.append(compile_(*args)))
    op = Builder()
    x = op("Placeholder", dtype=DType.FLOAT)
    y = op("Size", op("Neg", x))
    session = op.graph.backend.open_session(Options())
    for size in range(1000):
        assert session.run({x: frozen(np.ones(size, np.float32))}, [y], []) == [size]
    assert 1 < len(compiled) < 6


def test_the_steps_after_a_wait_are_compiled(tally):
    op = Builder()
    queue = op("FIFOQueueV2", component_types=[DType.FLOAT])
    x = op("Placeholder", dtype=DType.FLOAT)
    y = op("Neg", op("QueueDequeueV2", queue, component_types=[DType.FLOAT]))
    put = op("QueueEnqueueV2", queue, [x]).node
    session = op.graph.backend.open_session(Options())
    for number in range(9):
        feeds = {x: frozen(np.float32([number]))}
        assert session.run(feeds, [y], [put]) == [-number]  # The enqueue must overtake the dequeue.
        session.run(feeds, [], [put])
        assert session.run({}, [y], []) == [-number]
    assert tally["whole"] == 9 - versions.FIRST_TRACED_RUN
