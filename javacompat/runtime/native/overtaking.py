"""Lets the rest of a run overtake an op that waits, since it may hold the very op that ends the wait.

The waiting op may lie deep within loops and calls, so it keeps its thread, and the steps that do not depend
on it get a helper thread. The threads of a run take turns, so nodes still run one at a time. A run in which
nothing has to wait starts no thread.
"""

from __future__ import annotations

import heapq
import itertools
import threading
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from javacompat.kernels._state import NAP_SECONDS, RunState
from javacompat.runtime.engine import Run
from javacompat.spec.status import Code, OpError


class Step(NamedTuple):
    run: Run
    inputs: list[int]
    outputs: slice
    # The slots whose last use this is.
    released: list[int]


def run_in_order(values: list[Any], steps: Iterable[Step]) -> None:
    for run, inputs, outputs, released in steps:
        values[outputs] = run(*[values[slot] for slot in inputs])
        for slot in released:
            values[slot] = None


class _Turn:
    """The right to run nodes. It starts with the thread that makes it."""

    def __init__(self) -> None:
        self._holder: threading.Thread | None = threading.current_thread()
        self._changed = threading.Condition()

    def give(self, thread: threading.Thread | None) -> None:
        with self._changed:
            self._holder = thread
            self._changed.notify_all()

    def take(self) -> None:
        me = threading.current_thread()
        with self._changed:
            while self._holder not in (None, me):
                self._changed.wait(NAP_SECONDS)
            self._holder = me


class Closing:
    """Ends the waits of a session, now and in future."""

    def __init__(self) -> None:
        self.has_begun = False
        self.sleepers: set[threading.Event] = set()

    def begin(self) -> None:
        self.has_begun = True
        for wake in self.sleepers.copy():
            wake.set()


class ThreadedRunState(RunState):
    """`passes` are those that this thread is within, outermost first. There is a turn while one is split."""

    def __init__(self, closing: Closing) -> None:
        super().__init__()
        self.passes: list[Pass] = []
        self.turn: _Turn | None = None
        self._closing = closing

    def check_deadline(self) -> None:
        if self._timeout_in_ms:
            RunState.check_deadline(self)
        if self.turn and any(each.has_failed for each in self.passes):
            raise OpError(Code.CANCELLED, "another op of the run has failed")

    def wait(self, wake: threading.Event) -> None:
        groups = [self._closing.sleepers, *(each.split().sleepers for each in self.passes)]
        try:
            for sleepers in groups:
                sleepers.add(wake)
            self._check_cancelled()
            while not wake.is_set():
                self.sleep(wake, self.next_nap())
                self._check_cancelled()
        finally:
            for sleepers in groups:
                sleepers.discard(wake)

    def _check_cancelled(self) -> None:
        self.check_deadline()
        if self._closing.has_begun:
            raise OpError(Code.CANCELLED, "the session was closed while the op was waiting")

    def sleep(self, wake: threading.Event, seconds: float = NAP_SECONDS) -> None:
        """Gives up the turn meanwhile, to a new helper if any step is ready. It may return early."""
        turn = self.turn
        if turn is None:
            wake.wait(seconds)
            return
        try:
            if any(each.split().ready for each in self.passes):
                self._start_helper(turn)
            else:
                turn.give(None)
            wake.wait(seconds)
            turn.take()
        except BaseException as error:  # Such as Ctrl-C. Whoever has the turn must stop.
            for each in self.passes:
                each.split().fail(error)
            turn.take()
            raise

    def _start_helper(self, turn: _Turn) -> None:
        inherited = vars(self) | {"passes": self.passes.copy()}

        def help_out() -> None:
            vars(self).update(inherited)
            try:
                while self.passes:
                    self._depth = self.passes[-1].depth
                    self.passes[-1].split().run_ready_steps()
                    self.passes.pop()
            finally:
                turn.give(None)

        helper = threading.Thread(target=help_out, name="javacompat run", daemon=True)
        turn.give(helper)
        try:
            helper.start()
        except RuntimeError as error:
            turn.give(None)
            raise OpError(Code.RESOURCE_EXHAUSTED, f"too many ops are waiting at once: {error}") from None


class Pass:
    """One pass over steps of which some may wait. They run in order until one does, which splits the pass.

    controls: by the position of a step, those of the steps that it follows without reading from them.
    kept: the slots that outlive the pass.
    """

    __slots__ = ("_ahead", "_controls", "_kept", "_split", "_state", "_steps", "_values", "depth")

    def __init__(
        self,
        values: list[Any],
        steps: Sequence[Step],
        controls: Mapping[int, list[int]],
        kept: Sequence[int],
        state: ThreadedRunState,
    ) -> None:
        self._values = values
        self._steps = steps
        self._ahead = iter(steps)
        self._controls = controls
        self._kept = kept
        self._state = state
        self._split: _Dataflow | None = None
        self.depth = state._depth

    @property
    def has_failed(self) -> bool:
        return self._split is not None and self._split.error is not None

    def run(self, count: int | None = None) -> bool:
        """Stops after `count` steps if none has waited, and then gives true. Otherwise it runs them all."""
        passes = self._state.passes
        passes.append(self)
        try:
            try:
                run_in_order(self._values, itertools.islice(self._ahead, count))
            except BaseException as error:
                if self._split is None:
                    raise
                self._split.fail(error)
            if self._split:
                self._split.complete(self._state)
        finally:
            passes.pop()
            if self._split and not passes:
                self._state.turn = None
        return self._split is None

    def split(self) -> _Dataflow:
        if self._split is None:
            # Emptying the iterator also ends the loop that is running the steps in order.
            current = len(self._steps) - 1 - sum(1 for _ in self._ahead)
            self._split = _Dataflow(self._values, self._steps, current, self._controls, self._kept)
            self._state.turn = self._state.turn or _Turn()
        return self._split


class _Dataflow:
    """Runs each step after the `first`, which is under way, once those that it needs have run."""

    def __init__(
        self,
        values: list[Any],
        steps: Sequence[Step],
        first: int,
        controls: Mapping[int, list[int]],
        kept: Sequence[int],
    ) -> None:
        self.error: BaseException | None = None
        self.sleepers: set[threading.Event] = set()
        self._values = values
        self._steps = steps
        self._first = first
        self._under_way = 1
        self._idle = threading.Event()
        self._uses = Counter(kept)
        self._followers: dict[int, list[int]] = {index: [] for index in range(first, len(steps))}
        self._unmet: dict[int, int] = {}
        makers = {slot: index for index in self._followers for slot in _slots(steps[index].outputs)}
        for index in range(first + 1, len(steps)):
            inputs = steps[index].inputs
            self._uses.update(inputs)
            needed = self._followers.keys() & {*map(makers.get, inputs), *controls.get(index, ())}
            self._unmet[index] = len(needed)
            for other in needed:
                self._followers[other].append(index)
        self.ready = [index for index, count in self._unmet.items() if not count]  # A heap.

    def fail(self, error: BaseException) -> None:
        """The first error is the pass's, and cancels the ops that wait. An interrupt is never dropped."""
        if self.error is None or not isinstance(error, Exception):
            self.error = error
        for wake in self.sleepers.copy():
            wake.set()

    def complete(self, state: ThreadedRunState) -> None:
        """Takes over when the first step has ended. No step is under way when this returns or raises."""
        self._end(self._first)
        self.run_ready_steps()
        while self._under_way:
            try:
                state.sleep(self._idle)
            except BaseException as error:
                self.fail(error)
        if self.error:
            raise self.error

    def run_ready_steps(self) -> None:
        values, uses = self._values, self._uses
        while self.ready and not self.error:
            index = heapq.heappop(self.ready)
            run, inputs, outputs, _ = self._steps[index]
            self._under_way += 1
            try:
                values[outputs] = run(*[values[slot] for slot in inputs])
                uses.subtract(inputs)
                for slot in (*inputs, *_slots(outputs)):
                    if not uses[slot]:
                        values[slot] = None
            except BaseException as error:
                self.fail(error)
            self._end(index)

    def _end(self, index: int) -> None:
        self._under_way -= 1
        for follower in self._followers[index]:
            self._unmet[follower] -= 1
            if not self._unmet[follower]:
                heapq.heappush(self.ready, follower)
        if self.error:
            self.ready.clear()
        if not self._under_way and not self.ready:
            self._idle.set()


def _slots(outputs: slice) -> range:
    return range(outputs.start, outputs.stop)
