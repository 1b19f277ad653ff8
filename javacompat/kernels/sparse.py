"""The ops that turn a sparse tensor into a dense one, or rearrange it."""

from __future__ import annotations

import numpy as np

from javacompat.kernels import _elements, _indices, _shapes, _sparse
from javacompat.kernels._registry import op
from javacompat.spec.attrs import Array
from javacompat.spec.status import invalid


@op("SparseToDense", shape=lambda indices, shape, values, default: shape.as_shape())
def to_dense(indices: Array, shape: Array, values: Array, default: Array, *, validate_indices: bool) -> Array:
    """A scalar or a vector of indices is a column of them. Of two values for one place, the later stays."""
    _shapes.with_rank_at_most(indices.shape, 2, "sparse_indices")
    coordinates = indices if indices.ndim == 2 else indices.reshape(-1, 1)
    sizes = _elements.sizes(shape, "output_shape", coordinates.shape[1])
    if values.shape not in ((), (len(coordinates),)):
        raise invalid(f"there are {len(coordinates)} indices, but the values have shape {list(values.shape)}")
    _shapes.with_rank(default.shape, 0, "default_value")
    _indices.locate(coordinates, tuple(sizes), skip_bad=False)
    if validate_indices and (wrong := np.flatnonzero(_sparse.steps(coordinates) <= 0)).size:
        before, after = coordinates[wrong[0] : wrong[0] + 2].tolist()
        fault = "is repeated" if before == after else f"is out of order: it follows {before}"
        raise invalid(f"indices[{wrong[0] + 1}] = {after} {fault}")
    dense = np.full(sizes, default)
    if not sizes:
        raise invalid("output_shape is empty")
    dense[tuple(coordinates.T)] = values
    return dense
