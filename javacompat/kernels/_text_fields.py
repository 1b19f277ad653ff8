"""The fields of delimited text, as vocabulary files and CSV records have them."""

from __future__ import annotations

import contextlib

import numpy as np

from javacompat.kernels import _strings
from javacompat.kernels.string_numbers import string_to_number
from javacompat.spec.attrs import Array, to_text
from javacompat.spec.dtypes import DType
from javacompat.spec.status import OpError


def leading_values(fields: list[bytes], dtype: DType) -> Array:
    """The fields as values of that type, up to the first that is not one."""
    texts = _strings.tensor(fields, [len(fields)])
    if dtype is DType.STRING:
        return texts
    if dtype.numpy.kind not in "if":
        return np.empty(0, dtype.numpy)
    with contextlib.suppress(OpError):
        return string_to_number(texts, out_type=dtype).astype(dtype.numpy)
    if len(fields) == 1:
        return np.empty(0, dtype.numpy)
    half = len(fields) // 2
    values = leading_values(fields[:half], dtype)
    return values if len(values) < half else np.append(values, leading_values(fields[half:], dtype))


def shown(value: object) -> str:
    """A field, a key or a value, as a message quotes it."""
    if isinstance(value, bytes):
        return repr(to_text(value[:80])) + "..." * (len(value) > 80)
    return str(value)
