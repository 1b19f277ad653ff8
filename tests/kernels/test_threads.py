"""Large kernels share their work among threads, within the session's limit, and leave the host as it was."""

import os
import subprocess
import sys
import threading
import time

import numpy as np
import pytest
import threadpoolctl

from javacompat.kernels import _threads
from javacompat.org.tensorflow import EagerSession, Graph, Session
from javacompat.org.tensorflow.op import Ops
from javacompat.org.tensorflow.proto import ConfigProto


@pytest.fixture
def five_cores(monkeypatch):
    monkeypatch.setattr(_threads, "_cores", lambda: 5)


def numbers(*shape):
    return np.random.default_rng(sum(shape)).normal(size=shape).astype(np.float32)


def blas_threads():
    return [each["num_threads"] for each in threadpoolctl.threadpool_info() if each["user_api"] == "blas"]


@pytest.mark.parametrize(("setting", "expected"), [(0, 5), (1, 1), (3, 3), (64, 5)])
@pytest.mark.parametrize("is_eager", [True, False])
def test_a_product_uses_as_many_threads_as_the_config_allows(
    five_cores, monkeypatch, setting, expected, is_eager
):
    threads, together, matmul = set(), threading.Barrier(expected), np.matmul

    def noting(*arguments):
        threads.add(threading.get_ident())
        assert 1 in blas_threads() or not blas_threads()
        together.wait(20)
        return matmul(*arguments)

    monkeypatch.setattr(np, "matmul", noting)
    config, before = ConfigProto.newBuilder().setIntraOpParallelismThreads(setting).build(), blas_threads()
    with EagerSession.options().config(config).build() if is_eager else Graph() as env:
        tf = Ops.create(env)
        product = tf.linalg.matMul(tf.constant(numbers(480, 256)), tf.constant(numbers(256, 256)))
        if not is_eager:
            with Session(env, config) as session:
                session.run(product)
    assert len(threads) == expected
    assert blas_threads() == before


IMAGES, FILTERS, WINDOW = (7, 45, 41, 12), (3, 3, 12, 40), [1, 3, 3, 1]
SAME = {"strides": [1, 1, 1, 1], "padding": "SAME"}
STRIDED = {"strides": [1, 2, 2, 1], "padding": "SAME"}
LARGE_CALLS = {
    "rows": ("MatMul", [(333, 260), (260, 250)], {}),
    "columns": ("MatMul", [(700, 33), (1001, 700)], {"transpose_a": True, "transpose_b": True}),
    "stacks": ("BatchMatMulV2", [(2, 1, 90, 80), (7, 80, 200)], {}),
    "convolution": ("Conv2D", [IMAGES, FILTERS], SAME),
    "pointwise": ("Conv2D", [IMAGES, (1, 1, 12, 160)], SAME),
    "depthwise": ("DepthwiseConv2dNative", [IMAGES, (3, 3, 12, 2)], SAME),
    "strided depthwise": ("DepthwiseConv2dNative", [IMAGES, (3, 3, 12, 4)], STRIDED),
    "transposed": ("Conv2DBackpropInput", [[2, 300, 41, 12], (7, 7, 12, 4), (2, 150, 21, 4)], STRIDED),
    "filter": ("Conv2DBackpropFilter", [IMAGES, list(FILTERS), (7, 45, 41, 40)], SAME),
    "pooling": ("MaxPool", [IMAGES], {"ksize": WINDOW, **SAME}),
    "unpooling": ("MaxPoolGrad", [(2, 120, 41, 12)] * 3, {"ksize": WINDOW, **SAME}),
    "bias": ("BiasAddGrad", [(8, 45, 41, 12)], {}),
}


@pytest.mark.parametrize(("op", "inputs", "attrs"), LARGE_CALLS.values(), ids=LARGE_CALLS)
def test_shared_work_gives_tensorflows_result(tensorflow, five_cores, op, inputs, attrs):
    from javacompat.conformance.program import call
    from javacompat.conformance.runner import compare
    from javacompat.conformance.suite import Case
    from javacompat.conformance.tolerance import Tolerance

    operands = [numbers(*x) if isinstance(x, tuple) else x for x in inputs]
    case = Case(call(op, *operands, **attrs), tolerance=Tolerance("terms cancel", normwise=True))
    assert compare(case, static=False)[0] is None


@pytest.mark.parametrize("failing", range(6))
def test_a_failure_in_any_thread_reaches_the_caller_after_all_have_stopped(five_cores, failing):
    under_way = set()

    def work(part):
        if part == failing:
            raise MemoryError(part)
        under_way.add(part)
        time.sleep(0.005)
        under_way.remove(part)

    with pytest.raises(MemoryError, match=str(failing)):
        _threads.for_each(work, range(6))
    assert not under_way


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the system cannot fork")
def test_a_forked_child_and_a_thread_that_outlives_main_have_helpers():
    program = """
import os, threading
from javacompat.kernels import _threads
_threads._cores = lambda: 2
def meet(name):
    together = threading.Barrier(2)
    _threads.for_each(lambda _: together.wait(20), range(2))
    print(name, flush=True)
meet("parent")
if not os.fork():
    meet("child")
    os._exit(0)
os.wait()
threading.Thread(target=lambda: (threading.main_thread().join(), meet("late"))).start()
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert done.stdout.split() == ["parent", "child", "late"], done.stderr
