"""What outlives one call of a kernel."""

from __future__ import annotations

import functools
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Any, NoReturn, Protocol, Self, TypeAlias

import numpy as np

from javacompat.spec.attrs import Array, FunctionRef
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError

LOCAL_DEVICE = "/job:localhost/replica:0/task:0/device:CPU:0"
# Of loops and function calls together. Each level takes a few frames of Python's stack.
MAX_NESTING = 64

# What a kernel gets if it has the parameter `wait`. It returns once the event is set, and raises if the run
# times out or is cancelled first. The nodes that do not depend on the kernel's run meanwhile.
Wait: TypeAlias = Callable[[threading.Event], None]
# A thread that sleeps can miss Ctrl-C, and on Windows always does, so it wakes this often.
NAP_SECONDS = 0.5
# How many threads the running kernel may use. 0 is one for each core.
THREADS: ContextVar[int] = ContextVar("threads", default=0)


class Callee(Protocol):
    """A function of the library. Its caller sees to it that the arguments have the right types."""

    name: str
    input_types: tuple[DType, ...]
    output_types: tuple[DType, ...]

    def run(self, *arguments: Array) -> Sequence[Array]: ...

    def used_inputs(self) -> list[int]:
        """The positions of the arguments that its results or effects need."""


class RunState(threading.local):
    """Each thread has its own, since a session's runs may overlap and each has its own threads.

    A run enters it, and so does each loop and call within the run. Leaving the outermost ends the run.
    """

    def __init__(self) -> None:
        self.resources: dict[Any, Any] = {}
        self._depth = 0
        self._timeout_in_ms = 0
        self._began = 0.0

    def __enter__(self) -> Self:
        if self._depth > MAX_NESTING:
            raise OpError(Code.RESOURCE_EXHAUSTED, f"calls and loops nest more than {MAX_NESTING} deep")
        self._depth += 1
        return self

    def __exit__(self, *_: object) -> None:
        self._depth -= 1
        if not self._depth:
            self.resources.clear()
            self._timeout_in_ms = 0

    def limit_time(self, timeout_in_ms: int) -> None:
        self._timeout_in_ms, self._began = timeout_in_ms, time.monotonic()

    def check_deadline(self) -> None:
        if 0 < self._timeout_in_ms < (time.monotonic() - self._began) * 1000:
            raise OpError(Code.DEADLINE_EXCEEDED, f"the run took more than its {self._timeout_in_ms} ms")

    def next_nap(self) -> float:
        """In seconds. It ends at the deadline."""
        if self._timeout_in_ms <= 0:
            return NAP_SECONDS
        return min(self._began + self._timeout_in_ms / 1000 - time.monotonic(), NAP_SECONDS)

    def wait(self, wake: threading.Event) -> None:
        while not wake.wait(self.next_nap()):
            self.check_deadline()


def _wait_eagerly(wake: threading.Event) -> None:
    RunState().wait(wake)


def _no_functions(ref: FunctionRef) -> NoReturn:
    raise OpError(Code.NOT_FOUND, f"Function {ref.name} is not defined.")


class Context:
    """What a kernel gets if it has the parameter `context`.

    name: the node's name, or "" for an eager call.
    resources: shared by all ops of one session.
    state: private to one node in one session. Eager calls share it when op, types and attributes are equal.
    run: shared by the ops of one run of a graph or of an eager function, or None for an eager call.
    function: finds a function to call, for an op that has one as an attribute.
    threads: what `THREADS` is while the kernel runs.
    """

    __slots__ = ("function", "name", "resources", "run", "state", "threads")

    def __init__(
        self, name: str, resources: dict[Any, Any], run: RunState | None = None, threads: int = 0
    ) -> None:
        self.threads = threads
        self.name = name
        self.resources = resources
        self.run = run
        self.function: Callable[[FunctionRef], Callee] = _no_functions
        self.state: dict[str, Any] = {}

    @property
    def wait(self) -> Wait:
        return self.run.wait if self.run else _wait_eagerly


class Variable:
    """A mutable tensor. Reference inputs and outputs pass this in place of an array.

    An update holds `lock`, and writes only to an array that nobody else has. So a value that was read never
    changes.
    """

    __slots__ = ("lock", "name", "value")

    def __init__(self, name: str) -> None:
        self.name = name
        self.value: Array | None = None
        self.lock = threading.RLock()

    def read(self) -> Array:
        with self.lock:
            value = self.value
        if value is None:
            raise OpError(Code.FAILED_PRECONDITION, f"Attempting to use uninitialized value {self.name}")
        return value

    def editable(self) -> Array:
        """The contiguous value, to change and then `write`, all under the lock. A shared one is copied."""
        # A view counts as a reference to its base.
        if self.value is None or sys.getrefcount(self.value) > _references_if_unshared():
            return self.read().copy()
        if not ((flags := self.value.flags).owndata and flags.c_contiguous):
            return self.value.copy()
        self.value.setflags(write=True)
        return self.value

    def write(self, value: Array) -> None:
        """Takes an array that nobody else will write to."""
        self.value = np.asarray(value)
        self.value.setflags(write=False)


@functools.cache
def _references_if_unshared() -> int:
    """How many of its own the count includes depends on Python's release."""
    probe = Variable("")
    probe.value = np.empty(0)
    return sys.getrefcount(probe.value)


def boxed(content: object) -> Array:
    """A scalar resource or variant tensor. `.item()` unboxes it."""
    box = np.empty((), object)
    box[()] = content
    return box


def wrong_output_type(message: str, context: Context) -> OpError:
    """In TensorFlow it is the executor that notices, and a graph's has another code than an eager call's."""
    return OpError(Code.INTERNAL if context.run else Code.INVALID_ARGUMENT, message)
