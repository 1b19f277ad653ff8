"""NumPy broadcasts a short row at a fraction of its full speed, so a large call gets the row repeated."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from javacompat.runtime.native.compiling.program import Call, Instruction, Value
from javacompat.spec.attrs import Array

# These round each element exactly, so all of NumPy's loops give the same bits.
_ARITHMETIC = (np.add, np.subtract, np.multiply, np.divide)
# These are slow with a scalar too.
_EXTREMES = (np.maximum, np.minimum)
# Up to half of its buffer of 8,192 elements, NumPy copies rows into that.
_WIDE = 4097
_FEWEST_WIDE_ROWS = 4


def widen_rows(instructions: Iterable[Instruction]) -> None:
    for call in instructions:
        if isinstance(call, Call) and call.is_elementwise and call.function in _ARITHMETIC + _EXTREMES:
            _widen(call)


def _widen(call: Call) -> None:
    layout, (whole, row) = call.result.layout, call.arguments
    if is_flipped := not _is_like(whole, call.result):
        whole, row = row, whole
    row_layout = row.layout if isinstance(row, Value) else row
    if layout.dtype.char not in "fd" or not _is_like(whole, call.result) or not hasattr(row_layout, "shape"):
        return
    size, width = math.prod(layout.shape), math.prod(row_layout.shape)
    if row_layout.dtype != layout.dtype or size < _WIDE * _FEWEST_WIDE_ROWS or width >= _WIDE:
        return
    trailing = layout.shape[len(layout.shape) - len(row_layout.shape) :]
    first = next((axis for axis, length in enumerate(row_layout.shape) if length > 1), len(trailing))
    if row_layout.shape[first:] != trailing[first:] or (width == 1 and call.function in _ARITHMETIC):
        return
    candidates = range(-(-_WIDE // width), min(size // _FEWEST_WIDE_ROWS, 8 * _WIDE) // width + 1)
    if copies := next((count for count in candidates if size // width % count == 0), None):
        call.function = functools.partial(_on_wide_rows, call.function, copies, is_flipped)
        call.arguments = (whole, row)


def _is_like(operand: Any, result: Value) -> bool:
    return isinstance(operand, Value) and operand.is_contiguous and operand.layout == result.layout


def _on_wide_rows(
    ufunc: Any, copies: int, is_flipped: bool, whole: Array, row: Array, out: Array | None = None
) -> Array:
    wide = row.reshape(1, -1).repeat(copies, 0).reshape(-1)
    result = np.empty_like(whole) if out is None else out
    operands = whole.reshape(-1, wide.size), wide
    ufunc(*(operands[::-1] if is_flipped else operands), out=result.reshape(-1, wide.size))
    return result
