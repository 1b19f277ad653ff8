"""Ops that write numbers as text, and read them back."""

from __future__ import annotations

import numpy as np

from javacompat.kernels import _static, _strings
from javacompat.kernels._registry import op
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid, unimplemented

_FLAGS = ("", " ", "+", "-", "0", "#")


def _floats_as_text(x: Array, flag: str, width: str, conversion: str) -> Array:
    x = x.astype(np.float64)
    texts = _strings.mapped(f"%{flag}{width}{conversion}".encode().__mod__, x)
    if (special := ~np.isfinite(x)).any():
        # Unlike Python, C gives NaN its sign, and pads neither it nor infinity with zeros.
        signs = np.where(np.signbit(x[special]), b"-", flag.encode() if flag in ("+", " ") else b"")
        words = np.char.add(signs, np.where(np.isnan(x[special]), b"nan", b"inf"))
        texts[special] = _strings.mapped(f"%{'-' * (flag == '-')}{width}s".encode().__mod__, words)
    return texts


@op("AsString", shape=_static.unchanged)
def as_string(
    x: Array, *, T: DType, precision: int, scientific: bool, shortest: bool, width: int, fill: str
) -> Array:
    """The attributes spell a format of C's `printf`, in which `fill` is the flag."""
    kind = x.dtype.kind
    if (kind in "iub" or T is DType.VARIANT) and (scientific or shortest or precision >= 0):
        raise invalid(f"precision, scientific and shortest do not apply to {T}")
    if scientific and shortest:
        raise invalid("scientific and shortest exclude each other")
    if fill not in _FLAGS:
        raise invalid(f"fill must be one of {_FLAGS}, but is {fill!r}")
    if T is DType.VARIANT:
        raise unimplemented("the native engine cannot write a variant as text")
    padding, digits = str(width) if width > 0 else "", f".{precision}" if precision >= 0 else ""
    if kind == "b":
        return _strings.mapped((b"false", b"true").__getitem__, x)
    if kind == "O":
        return _strings.mapped(f"%{fill}{padding}{digits}s".encode().__mod__, x) if padding else x
    if kind in "iu":
        flag = "" if kind == "u" and fill in ("+", " ") else fill
        return _strings.mapped(f"%{flag}{padding}d".encode().__mod__, x)
    conversion = digits + ("g" if shortest else "e" if scientific else "f")
    if kind != "c":
        return _floats_as_text(x, fill, padding, conversion)
    parts = (_strings.elements(_floats_as_text(part, fill, padding, conversion)) for part in (x.real, x.imag))
    return _strings.tensor(map(b"(%s,%s)".__mod__, zip(*parts, strict=True)), x.shape)
