"""What no case can show of a TensorArray or a stack: how long it lives, and what memory it holds."""

import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from javacompat.kernels import find_kernel
from javacompat.kernels._state import Context, RunState
from javacompat.runtime.engine import Options, load_engine
from javacompat.runtime.graph import Graph, Port
from javacompat.spec.attrs import Attr, TypedArray
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError

FLOAT = DType.FLOAT
FLOW = np.zeros((), np.float32)
ZERO = np.array(0, np.int32)
MEGABYTE = 1 << 20


class Run:
    """Calls kernels as one run of a graph does, and can call one node many times, as a loop does."""

    def __init__(self):
        self.context = Context("node", {}, RunState())

    def __call__(self, op, *inputs, **attrs):
        return find_kernel(op).compute(*inputs, **attrs, context=self.context)

    def array(self, size=1, op="TensorArrayV3", **attrs):
        defaults = {"dynamic_size": False, "clear_after_read": True, "element_shape": None}
        made = self(op, np.array(size), dtype=FLOAT, tensor_array_name="", **defaults | attrs)
        return made[0] if op == "TensorArrayV3" else made

    def stack(self):
        return self("StackV2", np.array(-1), elem_type=FLOAT, stack_name="")

    def write(self, handle, value, index=ZERO):
        self("TensorArrayWriteV3", handle, np.asarray(index), value, FLOW, T=FLOAT)

    def read(self, handle):
        return self("TensorArrayReadV3", handle, ZERO, FLOW, dtype=FLOAT)

    def push(self, handle, value):
        self("StackPushV2", handle, value, T=FLOAT)

    def end(self):
        self.context.run.resources.clear()


@pytest.fixture
def graph_run():
    return Run()


@pytest.mark.parametrize("op", ["TensorArray", "TensorArrayV2", "TensorArrayV3"])
def test_each_execution_makes_a_new_array_that_ends_with_the_run(graph_run, op):
    handles = [graph_run.array(op=op, clear_after_read=False) for _ in range(2)]
    for number, handle in enumerate(handles):
        graph_run.write(handle, np.array(number, np.float32))
    assert [graph_run.read(handle) for handle in handles] == [0, 1]

    graph_run.end()

    with pytest.raises(OpError, match="no TensorArray of this run") as raised:
        graph_run.read(handles[0])
    assert raised.value.code is Code.NOT_FOUND


@pytest.mark.parametrize(
    ("make", "store", "release"),
    [
        (Run.array, Run.write, Run.read),
        (Run.array, Run.write, lambda run, handle: run("TensorArrayCloseV3", handle)),
        (Run.stack, Run.push, lambda run, handle: run("StackPopV2", handle, elem_type=FLOAT)),
        (Run.stack, Run.push, lambda run, handle: run("StackCloseV2", handle)),
    ],
)
def test_a_value_is_freed_once_it_cannot_be_read(graph_run, make, store, release):
    handle, value = make(graph_run), np.ones(2, np.float32)
    alive = weakref.ref(value)
    store(graph_run, handle, value)
    del value
    assert alive() is not None

    release(graph_run, handle)

    assert alive() is None


def _peak(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("make", "store"), [(Run.array, Run.write), (Run.stack, Run.push)])
def test_what_each_iteration_makes_does_not_pile_up(graph_run, make, store):
    make(graph_run)

    def loop():
        for _ in range(20):
            store(graph_run, make(graph_run), np.ones(MEGABYTE // 4, np.float32))

    assert _peak(loop) < 3 * MEGABYTE


def test_a_small_view_does_not_keep_its_source(graph_run):
    handle = graph_run.array(20)

    def loop():
        for index in range(20):
            graph_run.write(handle, np.ones(MEGABYTE // 4, np.float32)[:2], index)

    assert _peak(loop) < 3 * MEGABYTE


def test_unwritten_places_take_no_memory(graph_run):
    graph_run.array()

    assert _peak(lambda: graph_run.write(graph_run.array(2**31 - 1), FLOW, 2**31 - 2)) < MEGABYTE


def test_an_eager_array_does_not_follow_the_tensor_that_it_was_given(run):
    given, handle = np.ones(2, np.float32), run("TensorArrayV3", 1, dtype=FLOAT)
    run("TensorArrayWriteV3", handle, 0, given, FLOW)

    given[:] = 5

    assert run("TensorArrayReadV3", handle, 0, FLOW, dtype=FLOAT).tolist() == [1, 1]


def test_a_gradient_concatenates_though_its_original_was_not_split(run):
    """TensorFlow aborts."""
    original = run("TensorArrayV3", 2, dtype=FLOAT, element_shape=(1,))
    gradient = run("TensorArrayGradV3", original, FLOW, source="gradients")
    run("TensorArrayWriteV3", gradient, 1, np.ones(1, np.float32), FLOW)

    assert run("TensorArrayConcatV3", gradient, FLOW, dtype=FLOAT).tolist() == [0, 1]


def test_a_negative_length_is_refused(run):
    """TensorFlow aborts."""
    handle = run("TensorArrayV3", 2, dtype=FLOAT)

    with pytest.raises(OpError, match="lengths must not be negative"):
        run("TensorArraySplitV3", handle, np.ones(2, np.float32), np.array([3, -1], np.int64), FLOW)


@pytest.mark.parametrize("version", ["V2", "V3"])
def test_threads_that_share_a_session_each_have_their_own_array(version):
    graph = Graph(load_engine("native"))
    graph.lower_version(25)
    floats = {"dtype": Attr("type", FLOAT)}

    def add(op, *inputs, **attrs):
        return Port(graph.create(op, f"node{len(graph.nodes)}", list(inputs), attrs), 0)

    def constant(value, dtype=DType.INT32):
        tensor = TypedArray(np.array(value, dtype.numpy), dtype)
        return add("Const", dtype=Attr("type", dtype), value=Attr("tensor", tensor))

    fed, handle = add("Placeholder", **floats), add(f"TensorArray{version}", constant(200), **floats)
    flow = constant(0, FLOAT)
    for index in range(200):
        flow = add(f"TensorArrayWrite{version}", handle, constant(index), fed, flow)
    gathered = add(f"TensorArrayGather{version}", handle, constant(range(200)), flow, **floats)
    session = graph.backend.open_session(Options())

    def distinct_values(number):
        [values] = session.run({fed: TypedArray(np.array(number, np.float32), FLOAT)}, [gathered], [])
        return set(values.tolist())

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(distinct_values, range(64))) == [{number} for number in range(64)]
