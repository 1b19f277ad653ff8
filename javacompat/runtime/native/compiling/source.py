"""Writes a program as straight-line Python. All names are numbered: no text from a graph becomes code."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from javacompat.runtime.native.binding import KERNEL_FAILURES, as_op_error
from javacompat.runtime.native.compiling.memory import keep_pages_between_runs, reuse_operands, without_unused
from javacompat.runtime.native.compiling.program import (
    Call,
    Constant,
    Guard,
    Instruction,
    Layout,
    Opaque,
    Program,
    Value,
    values_in,
)
from javacompat.runtime.native.compiling.widening import widen_rows
from javacompat.runtime.native.overtaking import Step
from javacompat.spec.status import OpError

# The number of the guard that failed, and the function's local variables.
Miss: TypeAlias = tuple[int, dict[str, Any]]
_Function: TypeAlias = Callable[[Sequence[Any]], list[Any] | Miss]


class Compiled:
    """`run` takes the slots and gives a list of the wanted ones, or a miss. It needs a quiet context."""

    def __init__(self, program: Program) -> None:
        wanted = list(values_in(program.wanted))
        instructions = without_unused(program.instructions, wanted)
        reuse_operands(instructions, wanted)
        widen_rows(instructions)
        keep_pages_between_runs(instructions)
        writer = _Writer()
        writer.write(program, instructions, wanted)
        self.run = writer.function()
        self._epochs = program.epochs
        self._filled = [
            (epoch, slot, item if isinstance(item, Constant) else writer.names[item])
            for epoch, slot, item in program.filled
            if isinstance(item, Constant) or item in writer.names
        ]

    def hand_over(self, miss: Miss, values: list[Any], steps: Sequence[Step]) -> list[Step]:
        """Sets the slots as the steps that have run would have, and gives the other steps."""
        guard, variables = miss
        for epoch, slot, item in self._filled:
            if epoch <= guard:
                values[slot] = item.content if isinstance(item, Constant) else variables.get(item)
        variables.clear()
        return [step for step, epoch in zip(steps, self._epochs, strict=True) if epoch > guard]


class _Writer:
    def __init__(self) -> None:
        self.names: dict[Value, str] = {}
        self._lines = ["def run(values):", " try:"]
        self._places: dict[int, str] = {}  # By the number of a line.
        self._scope: dict[str, Any] = {"array": np.ndarray, "failures": KERNEL_FAILURES}
        self._globals: dict[int, str] = {}

    def write(self, program: Program, instructions: Sequence[Instruction], wanted: list[Value]) -> None:
        last_uses: dict[Value, object] = {
            x: each for each in instructions for x in (*each.outputs(), *each.inputs())
        }
        last_uses |= dict.fromkeys(wanted)
        for slot, value in program.given.items():
            if value in last_uses:
                self._add(f"{self._text(value)} = values[{slot}]")
        for each in instructions:
            if isinstance(each, Call):
                self._write_call(each)
            elif isinstance(each, Opaque):
                targets = "".join(f"{self._text(x)}, " for x in each.results)
                call = f"{self._text(each.run)}({', '.join(map(self._text, each.arguments))})"
                self._add(f"{targets}= {call}" if targets else call)
            else:
                self._write_guard(each)
            if spent := [
                x for x in dict.fromkeys(each.inputs() + each.outputs()) if last_uses.get(x) is each
            ]:
                self._add(f"del {', '.join(map(self._text, spent))}")
        self._add(f"return [{', '.join(map(self._text, program.wanted))}]")

    def function(self) -> _Function:
        places = self._places

        def report(error: Exception) -> None:
            """An opaque step has named itself already."""
            if error.__traceback__ and (place := places.get(error.__traceback__.tb_lineno)):
                raise as_op_error(error, ()).within(place) from (
                    None if isinstance(error, OpError) else error
                )

        ending = [" except failures as error:", "  report(error)", "  raise"]
        self._scope["report"] = report
        exec(compile("\n".join(self._lines + ending), "<javacompat plan>", "exec"), self._scope)
        run: _Function = self._scope.pop("run")  # A cycle would keep the constants.
        return run

    def _write_call(self, call: Call) -> None:
        arguments = [*map(self._text, call.arguments), *([self._text(call.out)] if call.out else ())]
        if call.out and call.function in (np.maximum, np.minimum):  # NumPy takes theirs only by name.
            arguments[-1] = f"out={arguments[-1]}"
        arguments += [f"{name}={self._text(value)}" for name, value in call.keywords.items()]
        if call.function is operator.getitem:
            self._add(f"{self._text(call.result)} = {arguments[0]}[{arguments[1]}]")
        else:
            self._add(f"{self._text(call.result)} = {self._text(call.function)}({', '.join(arguments)})")
        self._places[len(self._lines)] = call.place

    def _write_guard(self, guard: Guard) -> None:
        for value, expected in guard.expected.items():
            x = self._text(value)
            if not isinstance(expected, Layout):
                test = f"{x} is not {expected}"
            elif expected.shape:
                test = f"type({x}) is not array or {x}.shape != {expected.shape} "
                test += f"or {x}.strides != {expected.strides}"
            else:
                test = f"type({x}) is not array or {x}.ndim"
            self._add(f"if {test}: return {guard.number}, {'locals()' if guard.number else '{}'}")

    def _add(self, line: str) -> None:
        self._lines.append(f"  {line}")

    def _text(self, item: Any) -> str:
        if isinstance(item, Value):
            return self.names.setdefault(item, f"v{len(self.names)}")
        if isinstance(item, Constant):
            item = item.content
        elif type(item) is list and any(values_in(item)):
            return f"[{', '.join(map(self._text, item))}]"
        name = self._globals.setdefault(id(item), f"g{len(self._globals)}")
        self._scope[name] = item
        return name
