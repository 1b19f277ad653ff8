"""The steps that one (feeds, fetches, targets) needs, in a fixed order, over a flat list of values.

A value on a branch that was not taken is dead, which is written None. So is one that a loop does not have in
this iteration: what entered it after the first, and what comes from the iteration before in the first.
"""

from __future__ import annotations

import contextvars
import functools
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from javacompat.kernels import find_kernel
from javacompat.kernels._state import LOCAL_DEVICE
from javacompat.runtime.engine import Run, Timing
from javacompat.runtime.graph import Node, Port, reachable
from javacompat.runtime.native.compiling.versions import MOST_STEPS, Versions
from javacompat.runtime.native.frames import Frame, arrange
from javacompat.runtime.native.order import in_running_order
from javacompat.runtime.native.overtaking import Pass, Step, ThreadedRunState, run_in_order
from javacompat.runtime.native.references import current_value, reading
from javacompat.runtime.node_defs import MERGES, NEXT_ITERATIONS
from javacompat.spec.attrs import Array
from javacompat.spec.status import Code, OpError, invalid

_SWITCHES = ("Switch", "RefSwitch", "_SwitchN")
_SESSION_HANDLES = ("GetSessionHandle", "GetSessionHandleV2")
_PLACEHOLDERS = ("Placeholder", "PlaceholderV2")


class Host(NamedTuple):
    """What a plan needs of its session. Compiled steps run in `context`, and without one none is compiled."""

    kernel_of: Callable[[Node], Run]
    may_wait: Callable[[Node], bool]
    state: ThreadedRunState
    context: contextvars.Context | None


class _Planning(NamedTuple):
    """What the blocks of one plan share while they are made."""

    fed: frozenset[Port]
    host: Host
    aliasing: set[Node]  # Their outputs may be a variable's memory.


class Plan:
    """Nodes run one at a time, as `order` has them, and a loop as soon as its inputs have.

    One that waits is overtaken by those that do not depend on it.
    """

    def __init__(
        self,
        feeds: Sequence[Port],
        fetches: Sequence[Port],
        targets: Sequence[Node],
        host: Host,
    ) -> None:
        fed = frozenset(feeds)
        self._fetches = fetches
        self._state = host.state
        self.session_handles = {port.node.name for port in fetches if port.node.op in _SESSION_HANDLES}
        self._feeds, self._nodes = feeds, _needed(fed, fetches, targets)
        frame = arrange(in_running_order(self._nodes, fed), fed, fetches)
        self._block = _Block(frame, feeds, fetches, _Planning(fed, host, set()))

    def run(self, fed: Sequence[Any]) -> list[Array]:
        return self._fetched(self._block.run(fed))

    @functools.cached_property
    def used_feeds(self) -> list[int]:
        used = {*self._fetches, *(port for node in self._nodes for port in node.inputs)}
        return [position for position, port in enumerate(self._feeds) if port in used]

    def run_supervised(self, fed: Sequence[Any], timings: list[Timing] | None) -> list[Array]:
        steps = self._steps_with_deadline if timings is None else self._supervised_steps(timings)
        return self._fetched(self._block.interpret(fed, steps))

    @functools.cached_property
    def _steps_with_deadline(self) -> list[Step]:
        return self._supervised_steps(None)

    def _supervised_steps(self, timings: list[Timing] | None) -> list[Step]:
        return [
            step._replace(run=_supervised(step.run, name, self._state, timings))
            for name, step in zip(self._block.names, self._block.steps, strict=True)
        ]

    def _fetched(self, values: list[Any]) -> list[Array]:
        for position, value in enumerate(values):
            if type(value) is not np.ndarray:
                if value is None:
                    port = self._fetches[position]
                    raise invalid(f"'{port}' has no value: it lies on a branch that was not taken")
                values[position] = current_value(value)
        return values


def _supervised(run: Run, name: str, state: ThreadedRunState, timings: list[Timing] | None) -> Run:
    """A kernel that has begun is never cut short, unless it waits."""

    def run_and_check(*inputs: Any) -> Sequence[Any]:
        start, clock = time.time_ns(), time.perf_counter_ns()
        outputs = run(*inputs)
        if timings is not None:
            timings.append(Timing(LOCAL_DEVICE, name, start, time.perf_counter_ns() - clock))
        state.check_deadline()
        return outputs

    return run_and_check


def _needed(fed: frozenset[Port], fetches: Sequence[Port], targets: Sequence[Node]) -> list[Node]:
    fed_placeholders = {port.node for port in fed if port.node.op in _PLACEHOLDERS}

    def needs(node: Node) -> list[Node]:
        sources = (port.node for port in node.inputs if port not in fed)
        return [*sources, *(control for control in node.controls if control not in fed_placeholders)]

    ends = [*(port.node for port in fetches if port not in fed), *targets]
    return sorted(reachable(ends, needs), key=lambda node: node.order)


class _Block:
    """One pass over a frame, from the values of `given` to those of `wanted`.

    A node that may be dead has one more slot than outputs, for the nodes that have it as a control input.
    """

    def __init__(
        self, frame: Frame, given: Sequence[Port], wanted: Sequence[Port], planning: _Planning
    ) -> None:
        self._planning = planning
        self._slots = {port: slot for slot, port in enumerate(given)}
        self._slot_count = len(given)
        self._computed: dict[Port, int] = {}  # These differ from `_slots` for a port that is given too.
        self._liveness_slots = {port.node: slot for port, slot in self._slots.items() if frame.parent}
        self._state = planning.host.state
        self._waiting: set[Node | Frame] = set()
        self.names = [member.name for member in frame.members]
        self.steps = [self._loop(m) if isinstance(m, Frame) else self._step(m) for m in frame.members]
        sources = self._slots | self._computed if frame.parent else self._slots
        self._wanted = [sources[port] for port in wanted]
        self._blanks = [None] * (self._slot_count - len(given))
        self.may_wait = bool(self._waiting)
        self._controls = _control_edges(frame) if self.may_wait else {}
        self._schedule_releases()
        self._rest = self._compilable_rest(frame)
        frame.forget_members()
        del self._waiting, self._planning, self._slots, self._computed, self._liveness_slots

    def _compilable_rest(self, frame: Frame) -> Versions | None:
        """The steps after the last that may wait."""
        start = max((i + 1 for i, member in enumerate(frame.members) if member in self._waiting), default=0)
        context = self._planning.host.context
        if context is None or not 0 < len(self.steps) - start <= MOST_STEPS:
            return None
        nodes = [member if isinstance(member, Node) else None for member in frame.members[start:]]
        return Versions(self.steps[start:], nodes, self._wanted, context)

    def run(self, given: Sequence[Any]) -> list[Any]:
        rest = self._rest
        if rest is None:
            return self.interpret(given, self.steps)
        if not self.may_wait:
            return rest.run(given, self._blanks)
        values, first = [*given, *self._blanks], len(self.steps) - len(rest.steps)
        if Pass(values, self.steps, self._controls, self._wanted, self._state).run(first):
            return rest.run(values)
        return [values[slot] for slot in self._wanted]

    def interpret(self, given: Sequence[Any], steps: list[Step]) -> list[Any]:
        values = [*given, *self._blanks]
        if self.may_wait:
            Pass(values, steps, self._controls, self._wanted, self._state).run()
        else:
            run_in_order(values, steps)
        return [values[slot] for slot in self._wanted]

    def _step(self, node: Node) -> Step:
        inputs = [self._slots[port] for port in node.inputs]
        gates = [self._liveness_slots[other] for other in node.controls if other in self._liveness_slots]
        conditional = bool(gates) or any(
            port.node in self._liveness_slots for port in node.inputs if port not in self._planning.fed
        )
        try:
            run = self._reading_variables(self._planning.host.kernel_of(node), node)
        except OpError as error:
            if not conditional:
                raise
            run = _failing(error)
        if self._planning.host.may_wait(node):
            self._waiting.add(node)
        outputs = self._allocate([Port(node, position) for position in range(len(node.shapes))])
        if conditional or node.op in _SWITCHES:
            run = _skipping_if_dead(run, node)
            self._liveness_slots.setdefault(node, self._slot_count)
            self._slot_count += 1
        return Step(run, inputs + gates, slice(outputs.start, self._slot_count), [])

    def _loop(self, frame: Frame) -> Step:
        carried = [Port(m, 0) for m in frame.members if isinstance(m, Node) and m.op in NEXT_ITERATIONS]
        block = _Block(frame, [*frame.entering, *carried], [*carried, *frame.leaving], self._planning)
        if block.may_wait:
            self._waiting.add(frame)
        inputs = [self._computed[port] for port in frame.entering]
        outputs = self._allocate(frame.leaving)
        self._liveness_slots |= {port.node: self._computed[port] for port in frame.leaving}
        return Step(_iterating(block, frame, len(carried), self._planning.host.state), inputs, outputs, [])

    def _allocate(self, ports: Sequence[Port]) -> slice:
        first = self._slot_count
        for slot, port in enumerate(ports, first):
            self._computed[port] = slot
            self._slots.setdefault(port, slot)
        self._slot_count += len(ports)
        return slice(first, self._slot_count)

    def _reading_variables(self, run: Run, node: Node) -> Run:
        """A variable that meets an ordinary input is read at that moment."""
        fed, aliasing = self._planning.fed, self._planning.aliasing
        reads = []
        for position, (port, needs_ref) in enumerate(
            zip(node.inputs, node.invocation.input_refs, strict=True)
        ):
            if needs_ref and port in fed:
                raise invalid(f"{node} updates the variable '{port}', so that cannot be fed")
            if not needs_ref and (port.is_ref or port.node in aliasing) and port not in fed:
                reads.append(position)
        if not reads:
            return run
        kernel = find_kernel(node.op)
        if kernel and kernel.forwards:
            aliasing.add(node)
        return reading(run, node, reads, forwards=node in aliasing)

    def _schedule_releases(self) -> None:
        seen = set(self._wanted)
        for step in reversed(self.steps):
            for slot in (*step.inputs, *range(step.outputs.start, step.outputs.stop)):
                if slot not in seen:
                    seen.add(slot)
                    step.released.append(slot)


def _control_edges(frame: Frame) -> dict[int, list[int]]:
    """By the position of a member, those of its control inputs. A loop stands for its `Exit` nodes."""
    positions = {
        node: position
        for position, member in enumerate(frame.members)
        for node in ([member] if isinstance(member, Node) else [port.node for port in member.leaving])
    }
    return {
        position: [positions[x] for x in member.controls if positions.get(x, position) < position]
        for position, member in enumerate(frame.members)
        if isinstance(member, Node) and member.controls
    }


def _iterating(block: _Block, frame: Frame, carried_count: int, state: ThreadedRunState) -> Run:
    """Runs a loop's block until no value goes on to a next iteration. Only one iteration is in memory."""
    stays = [port.node.invocation.attrs["is_constant"].value for port in frame.entering]

    def iterate(*entering: Any) -> Sequence[Any]:
        constants = [
            value if is_constant else None for value, is_constant in zip(entering, stays, strict=True)
        ]
        given = [*entering, *[None] * carried_count]
        results: list[Any] = [None] * len(frame.leaving)
        with state:
            while True:
                values = block.run(given)
                for index, value in enumerate(values[carried_count:]):
                    if value is not None:
                        if results[index] is not None:
                            port = frame.leaving[index]
                            raise OpError(
                                Code.INTERNAL, f"'{port}' has a value in several iterations of {frame}"
                            )
                        results[index] = value
                del values[carried_count:]
                if all(value is None for value in values):
                    return results
                given = constants + values
                state.check_deadline()

    return iterate


def _failing(error: OpError) -> Run:
    def fail(*_: Array) -> Sequence[Array]:
        raise OpError(error.code, error.message)

    return fail


def _skipping_if_dead(run: Run, node: Node) -> Run:
    """The result takes the inputs and then the control inputs' liveness, and adds its own to the outputs."""
    input_count = len(node.inputs)
    dead = (None,) * (len(node.shapes) + 1)

    def run_if_all_live(*values: Any) -> Sequence[Any]:
        for value in values:
            if value is None:
                return dead
        return (*run(*values[:input_count]), True)

    def run_if_any_lives(*values: Any) -> Sequence[Any]:
        for value in values[:input_count]:
            if value is not None:
                return (*run(*values[:input_count]), True)
        return dead

    if node.op == "ControlTrigger":
        return lambda *_: (*run(), True)
    return run_if_any_lives if node.op in MERGES else run_if_all_live
