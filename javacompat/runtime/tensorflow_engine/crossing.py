"""How values, functions and errors pass between the runtime and TensorFlow."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.core.framework.function_pb2 import FunctionDef
from tensorflow.python.eager.core import _NotOkStatusException

from javacompat.runtime.library import Library
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import HANDLES, QUANTIZED, DType
from javacompat.spec.status import Code, OpError, invalid


@contextmanager
def op_errors() -> Iterator[None]:
    try:
        yield
    except tf.errors.OpError as error:
        raise OpError(Code(error.error_code), error.message) from None
    except _NotOkStatusException as error:
        raise OpError(Code(error.code), error.message) from None
    except ValueError as error:  # TensorFlow's Python layer judges device names and shapes for itself.
        raise invalid(str(error)) from None


class Newcomers:
    """Calling it gives the functions that joined a library since the last call, as TensorFlow's protos."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._count = 0

    def __call__(self) -> list[Any]:
        if len(self._library.functions) == self._count:
            return []
        functions = list(self._library.functions.values())[self._count :]
        self._count += len(functions)
        return [FunctionDef.FromString(function.definition.SerializeToString()) for function in functions]


def to_tensorflow(array: Array, dtype: DType) -> Array:
    """Quantised types are structured arrays to TensorFlow."""
    array = np.asarray(array, order="C")
    return array.view(tf.as_dtype(int(dtype)).as_numpy_dtype) if dtype in QUANTIZED else array


def from_tensorflow(value: Any, dtype: DType) -> Array:
    if dtype is DType.STRING:
        return np.array(value, object)
    if dtype in HANDLES:  # A fetched handle, which no mirror can give to its caller.
        return np.empty((), object)
    array = np.asarray(value)
    return array.view(dtype.numpy) if array.dtype.names else array
