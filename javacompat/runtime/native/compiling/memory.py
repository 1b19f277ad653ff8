"""Drops the calls that nothing needs, and lets the others write over operands that have served their turn."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

import numpy as np

from javacompat.runtime.native.compiling.program import Call, Instruction, Opaque, Value

_LARGEST_HEEDED_BLOCK = 31 * 2**20


def without_unused(instructions: Sequence[Instruction], wanted: Iterable[Value]) -> list[Instruction]:
    needed, kept = set(wanted), []
    for instruction in reversed(instructions):
        if not isinstance(instruction, Call) or instruction.result in needed:
            needed.update(instruction.inputs())
            kept.append(instruction)
    return kept[::-1]


def reuse_operands(instructions: Sequence[Instruction], wanted: Iterable[Value]) -> None:
    """Memory that is wanted in the end, or that an opaque step has seen, is never written over."""
    last_uses = {x.owner: each for each in instructions for x in each.inputs()}
    seen = (x for each in instructions if isinstance(each, Opaque) for x in each.inputs())
    for value in (*wanted, *seen):
        last_uses.pop(value.owner, None)
    for call in instructions:
        # On a single element, NumPy is slower in place.
        if isinstance(call, Call) and call.is_elementwise and math.prod(call.result.layout.shape) > 1:
            spent = (x for x in call.inputs() if x.owner and last_uses.get(x.owner) is call)
            call.out = next((x for x in spent if x.is_writable and x.layout == call.result.layout), None)


def keep_pages_between_runs(instructions: Sequence[Instruction]) -> None:
    """Lets the allocator see how much a run needs, so that it stops returning that to the system each time.

    glibc keeps up to twice the largest block that the process has freed. This one is never touched.
    """
    layouts = [each.result.layout for each in instructions if isinstance(each, Call)]
    largest = max((math.prod(x.shape) * x.dtype.itemsize for x in layouts), default=0)
    np.empty(min(4 * largest, _LARGEST_HEEDED_BLOCK), np.uint8)
