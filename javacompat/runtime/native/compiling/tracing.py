"""Runs steps for real, once, and writes down what a run with the same shapes would have to do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from javacompat.kernels._state import Variable
from javacompat.runtime.graph import Node
from javacompat.runtime.native.binding import gives_one_array, pure_computation
from javacompat.runtime.native.compiling.program import (
    Call,
    Constant,
    Guard,
    Instruction,
    Opaque,
    Program,
    Value,
    layout_of,
)
from javacompat.runtime.native.compiling.stand_in import Recorder, StandIn, Untraceable, parts_of
from javacompat.runtime.native.overtaking import Step
from javacompat.runtime.native.references import Alias, memory_of, value_or_none
from javacompat.spec.attrs import Array

_Item: TypeAlias = Value | Constant

# A program keeps what it has folded for as long as the session lives.
_MOST_FOLDED_BYTES = 2**20
# Tracing a kernel takes its memory twice, and past this size a kernel's own overhead is nothing.
_MOST_ELEMENTS = 2**24


def trace(
    values: list[Any], steps: Sequence[Step], nodes: Sequence[Node | None], wanted: Iterable[int]
) -> Program:
    """Leaves `values` as the interpreter would. A loop has no node."""
    tracer = _Tracer(values, steps, wanted)
    for step, node in zip(steps, nodes, strict=True):
        inputs = [values[slot] for slot in step.inputs]
        arrays = list(map(value_or_none, inputs))
        outputs = values[step.outputs] = step.run(*inputs)
        tracer.add(step, node, inputs, arrays, outputs)
        for slot in step.released:
            values[slot] = None
    return tracer.finish()


class _Tracer:
    def __init__(self, values: list[Any], steps: Sequence[Step], wanted: Iterable[int]) -> None:
        self._instructions: list[Instruction] = []
        self._guards: list[Guard] = []
        self._epochs: list[int] = []
        self._filled: list[tuple[int, int, _Item]] = []
        self._computed: set[Value] = set()  # Their layouts follow from those that guards check.
        self._wanted = list(wanted)
        made = {slot for step in steps for slot in range(step.outputs.start, step.outputs.stop)}
        used = {*self._wanted, *(slot for step in steps for slot in step.inputs)}
        self._given = {slot: Value(values[slot], 1) for slot in sorted(used - made)}
        self._items: dict[int, _Item] = {**self._given}
        self._add_guard()

    def finish(self) -> Program:
        wanted = [self._items[slot] for slot in self._wanted]
        return Program(self._given, self._instructions, wanted, self._epochs, self._filled)

    def add(
        self, step: Step, node: Node | None, inputs: list[Any], arrays: list[Any], outputs: Sequence[Any]
    ) -> None:
        """`arrays` are the inputs with the variables among them read."""
        items = [self._items[slot] for slot in step.inputs]
        outcome = None
        if node and len(outputs) > len(node.shapes) and outputs[-1] is None:
            outcome = self._add_skipped(items, inputs, len(outputs))
        elif node:
            outcome = self._add_traced(node, items, inputs, arrays, outputs)
        epoch, results = outcome or self._add_opaque(step, items, outputs)
        self._epochs.append(epoch)
        for slot, result in enumerate(results, step.outputs.start):
            self._items[slot] = result
            self._filled.append((epoch, slot, result))

    def _add_guard(self) -> None:
        self._guards.append(Guard(len(self._guards)))
        self._instructions.append(self._guards[-1])

    def _add_opaque(
        self, step: Step, items: list[_Item], outputs: Sequence[Any]
    ) -> tuple[int, Sequence[_Item]]:
        epoch = len(self._guards)
        results = [Value(output, epoch + 1) for output in outputs]
        self._instructions.append(Opaque(step.run, items, results))
        self._add_guard()
        return epoch, results

    def _add_skipped(self, items: list[_Item], inputs: list[Any], count: int) -> tuple[int, Sequence[_Item]]:
        """A step on a branch that was not taken."""
        for item, given in zip(items, inputs, strict=True):
            if given is None:
                self._rely_on(item, given)
        epoch = self._keep(items, max(item.epoch for item in items))
        return epoch, [Constant(None, epoch)] * count

    def _add_traced(
        self, node: Node, items: list[_Item], inputs: list[Any], arrays: list[Any], outputs: Sequence[Any]
    ) -> tuple[int, Sequence[_Item]] | None:
        is_read = [isinstance(x, Variable | Alias) for x in inputs]
        if any(x is None and read for x, read in zip(arrays, is_read, strict=True)):
            return None
        epoch = len(self._guards) + any(is_read)
        operands = [Value(x, epoch) if r else item for x, r, item in zip(arrays, is_read, items, strict=True)]
        try:
            calls, results = _traced(node, operands, arrays, outputs[: len(node.shapes)], epoch)
        except (Untraceable, Exception):  # The real kernel has succeeded, so the stand-ins are the cause.
            return None
        for item, operand in zip(items, operands, strict=True):
            if isinstance(operand, Value) and operand is not item:
                self._instructions.append(Call(value_or_none, (item,), {}, operand, str(node)))
        if any(is_read):
            self._add_guard()
        for operand, array in zip(operands, arrays, strict=True):
            self._rely_on(operand, array)
        self._instructions += calls
        self._computed.update(call.result for call in calls)
        # One that only measures its inputs counts as run once they are there, so they need not wait for it.
        epoch = self._keep(items, epoch if calls else max((x.epoch for x in operands), default=0))
        results += outputs[len(results) :]
        return epoch, [x if isinstance(x, Value) else Constant(x, epoch) for x in results]

    def _rely_on(self, item: _Item, example: Any) -> None:
        if isinstance(item, Value) and item not in self._computed:
            self._guards[item.epoch - 1].expected[item] = item.layout or example

    def _keep(self, items: list[_Item], epoch: int) -> int:
        """If the guard before a step fails, the interpreter runs that step."""
        for item in items:
            if isinstance(item, Value) and item.epoch < epoch:
                self._guards[epoch - 1].kept.add(item)
        return epoch


def _traced(
    node: Node, items: list[_Item], arrays: list[Any], outputs: Sequence[Any], epoch: int
) -> tuple[list[Call], list[Any]]:
    """The kernel's calls, and for each output a value, or else what it always is."""
    compute = pure_computation(node.invocation)
    if compute is None or any(isinstance(x, Variable | Alias) for x in outputs):
        raise Untraceable
    if node.op == "Const":
        return [], list(outputs)
    if any(getattr(x, "size", 0) > _MOST_ELEMENTS for x in (*arrays, *outputs)):
        raise Untraceable
    recorder = Recorder(str(node), epoch)
    operands = [
        StandIn(x, item, recorder) if isinstance(item, Value) and item.layout else x
        for item, x in zip(items[: len(node.inputs)], arrays, strict=False)
    ]
    constants = [x for x in operands if isinstance(x, np.ndarray)]
    is_folded = not any(isinstance(x, StandIn) for x in operands)
    found = outputs if is_folded else _outputs_of(compute, node, operands, recorder)
    results = []
    for ours, real in zip(found, outputs, strict=True):
        example, value = parts_of(ours) if isinstance(ours, StandIn) else (ours, ours)
        if not _is_same(example, real):
            raise Untraceable
        results.append(value)
    held = (*results, *(x for call in recorder.calls for x in call.arguments))
    if not all(_may_be_kept(x, constants) for x in held if isinstance(x, np.ndarray)):
        raise Untraceable
    return recorder.calls, results


def _may_be_kept(array: Array, constants: Sequence[Array]) -> bool:
    """A list or a dataset may have an identity, or hold any amount of memory."""
    memory: Any = memory_of(array)
    is_small = array.dtype != object and memory.nbytes <= _MOST_FOLDED_BYTES
    return is_small or any(memory is memory_of(constant) for constant in constants)


def _outputs_of(compute: Any, node: Node, operands: list[Any], recorder: Recorder) -> Iterator[Any]:
    """As `bind_kernel` makes them."""
    invocation, results = node.invocation, compute(*operands)
    listed = [results] if gives_one_array(invocation) else results or ()
    for result, dtype in zip(listed, invocation.output_types, strict=True):
        if not isinstance(result, StandIn):
            yield None if result is None else np.asarray(result, dtype.numpy)
        elif result.dtype != dtype.numpy or not isinstance(parts_of(result)[0], np.ndarray):
            yield recorder.record(np.asarray, (result, dtype.numpy), {})
        else:
            yield result


def _is_same(ours: Any, real: Any) -> bool:
    """A kernel may have told a stand-in from an array, and taken another way."""
    if ours is real or ours is None or real is None:
        return ours is real
    return layout_of(ours) == layout_of(real) and bool(ours.tobytes() == real.tobytes())
