"""Ops that join strings."""

from __future__ import annotations

import functools

import numpy as np

from javacompat.kernels import _shapes, _strings
from javacompat.kernels._registry import op
from javacompat.spec.attrs import Array, Shape, to_bytes


def _joined_shape(shapes: list[Shape]) -> Shape:
    """Scalars are repeated, and the other inputs must have one shape."""
    others = [shape for shape in shapes if shape != ()]
    return functools.reduce(_shapes.merge, others) if others else ()


@op("StringJoin", shape=lambda xs: _joined_shape([x.shape for x in xs]))
def string_join(xs: list[Array], *, separator: str) -> Array:
    shape = _shapes.known(_joined_shape([x.shape for x in xs])) or ()
    columns = [_strings.elements(np.broadcast_to(x, shape)) for x in xs]
    return _strings.tensor(map(to_bytes(separator).join, zip(*columns, strict=True) if xs else [()]), shape)
