"""An array that a kernel can measure and compute with but not look into, and that notes each NumPy call.

A kernel that gets through on these makes the same calls for all inputs of the same shapes and strides. So
its checks and choices need not run again.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from types import EllipsisType, NoneType, SimpleNamespace
from typing import Any, NoReturn

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from javacompat.runtime.native.compiling.program import Call, Value, layout_of

# None of these fails, or gives another layout, for other elements.
_FUNCTIONS = {np.broadcast_to, np.concatenate, np.expand_dims, np.moveaxis, np.squeeze, np.stack}
_FUNCTIONS |= {np.swapaxes, np.tile, np.transpose, np.where}
_METHODS = ("astype", "copy", "ravel", "repeat", "reshape", "squeeze", "swapaxes", "transpose")
_MEASURES = ("dtype", "itemsize", "nbytes", "ndim", "shape", "size", "strides")


class Untraceable(BaseException):
    """It derives from what no kernel catches."""


class Recorder:
    """The calls of one kernel."""

    def __init__(self, place: str, epoch: int) -> None:
        self.calls: list[Call] = []
        self._place = place
        self._epoch = epoch

    def record(
        self, function: Callable[..., Any], arguments: Sequence[Any], keywords: Mapping[str, Any]
    ) -> StandIn:
        operands: list[StandIn] = []

        def convert(item: Any, part: str) -> Any:
            if isinstance(item, StandIn):
                operands.append(item)
                return getattr(item, part)
            if isinstance(item, list | tuple) and any(isinstance(x, StandIn) for x in item):
                return [convert(x, part) for x in item]
            return item.copy() if type(item) is list else item

        if any(isinstance(x, StandIn) for x in keywords.values()):
            raise Untraceable
        example = function(*(convert(x, "_example") for x in arguments), **keywords)
        if type(example) is not np.ndarray and not isinstance(example, np.generic):
            raise Untraceable
        if any(x.dtype.kind in "OSU" for x in (example, *operands)):
            raise Untraceable
        for operand in operands:
            if operand._example is example and isinstance(example, np.ndarray):
                return operand
        result = StandIn(example, Value(example, self._epoch), self)
        viewed = [x for x in operands if np.may_share_memory(x._example, example)]
        result._value.owner = viewed[0]._value.owner if viewed else result._value if example.size else None
        result._is_sole = not viewed
        for each in viewed:
            each._is_sole = False
        values = tuple(convert(x, "_value") for x in arguments)
        self.calls.append(Call(function, values, keywords, result._value, self._place))
        return result


class StandIn(NDArrayOperatorsMixin):
    __slots__ = ("_example", "_is_sole", "_recorder", "_value")

    def __init__(self, example: Any, value: Value, recorder: Recorder) -> None:
        self._example = example
        self._value = value
        self._recorder = recorder
        self._is_sole = False  # The kernel made it, and has no view of it.

    def __getattr__(self, name: str) -> Any:
        if name in _MEASURES:
            return getattr(self._example, name)
        if name == "flags":
            flags = self._example.flags
            return SimpleNamespace(c_contiguous=flags.c_contiguous, forc=flags.forc)
        if name == "T":
            return self.transpose()
        if name in _METHODS and type(self._example) is np.ndarray:
            method = getattr(np.ndarray, name)
            return lambda *arguments, **keywords: self._recorder.record(method, (self, *arguments), keywords)
        raise Untraceable

    def __len__(self) -> int:
        return len(self._example)

    def __getitem__(self, key: Any) -> StandIn:
        parts = key if isinstance(key, tuple) else (key,)
        if not all(isinstance(part, int | slice | EllipsisType | NoneType) for part in parts):
            raise Untraceable
        return self._recorder.record(operator.getitem, (self, key), {})

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **keywords: Any) -> StandIn:
        # A power of integers fails for a negative exponent.
        if method not in ("__call__", "reduce") or ufunc.nout != 1 or ufunc is np.power:
            raise Untraceable
        [out] = keywords.pop("out", [None])
        if method == "__call__":
            result = self._recorder.record(ufunc, _with_numbers_as_arrays(ufunc, inputs), keywords)
        else:
            result = self._recorder.record(ufunc.reduce, inputs, keywords)
        if out is None:
            return result
        if not (isinstance(out, StandIn) and out._is_sole and layout_of(out) == layout_of(result)):
            raise Untraceable
        out._example, out._value = result._example, result._value
        return out

    def __array_function__(self, function: Any, _: object, arguments: Any, keywords: Any) -> StandIn:
        if function not in _FUNCTIONS or (function is np.where and len(arguments) != 3):
            raise Untraceable
        is_first_alone = function is np.where or not any(isinstance(x, StandIn) for x in arguments[1:])
        if not is_first_alone or "out" in keywords:
            raise Untraceable
        return self._recorder.record(function, arguments, keywords)

    def _call_whole_(self, function: Callable[..., Any], arguments: Sequence[Any]) -> StandIn:
        return self._recorder.record(function, arguments, {})

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise Untraceable

    __array__ = __bool__ = __complex__ = __float__ = __index__ = __int__ = __iter__ = _refuse
    __format__ = __repr__ = __setitem__ = _refuse


def _with_numbers_as_arrays(ufunc: np.ufunc, inputs: Sequence[Any]) -> Sequence[Any]:
    """NumPy would convert them at each call, which costs as much as a small operation."""
    dtypes = {x.dtype for x in inputs if hasattr(x, "dtype")}
    if len(dtypes) > 1 or (dtype := dtypes.pop()).char not in "fd" or ufunc is np.ldexp:
        return inputs
    return [np.array(x, dtype) if type(x) in (int, float, dtype.type) else x for x in inputs]


def parts_of(stand_in: StandIn) -> tuple[Any, Value]:
    """The array of the traced run, and its place in the program."""
    return stand_in._example, stand_in._value
