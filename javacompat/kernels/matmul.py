"""Matrix products. A transpose is a view, which BLAS reads in place."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from javacompat.kernels import _shapes
from javacompat.kernels._accumulation import is_bfloat16
from javacompat.kernels._gradient import Symbol, cast, conj, gradient, ops, summed_to
from javacompat.kernels._matrices import adjoint_of
from javacompat.kernels._products import product
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Dim, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid

_BFLOAT16_BITS = np.uint32(0xFFFF0000)


def _outer_sizes(a: Shape, b: Shape, transpose_a: bool, transpose_b: bool) -> tuple[Dim, Dim]:
    rows, inner_a = (_shapes.dim(a, axis) for axis in ((-1, -2) if transpose_a else (-2, -1)))
    inner_b, columns = (_shapes.dim(b, axis) for axis in ((-1, -2) if transpose_b else (-2, -1)))
    _shapes.merge_dim(inner_a, inner_b, f"the inner sizes of {_shapes.describe(a)} and {_shapes.describe(b)}")
    return rows, columns


def product_shape(a: Static | Array, b: Static | Array, *, transpose_a: bool, transpose_b: bool) -> Shape:
    first, second = (_shapes.with_rank(matrix.shape, 2, "each factor") for matrix in (a, b))
    return _outer_sizes(first, second, transpose_a, transpose_b)


def _batches(x: Static | Array, y: Static | Array) -> tuple[Shape, Shape]:
    first, second = (_shapes.with_rank_at_least(stack.shape, 2, "each factor") for stack in (x, y))
    return first and first[:-2], second and second[:-2]


def _equal_batches(first: Shape, second: Shape) -> Shape:
    return _shapes.merge(first, second, "the batch dimensions")


def _batched_shape(combine: Callable[[Shape, Shape], Shape]) -> Callable[..., Shape]:
    def rule(x: Static, y: Static, *, adj_x: bool, adj_y: bool) -> Shape:
        return _shapes.concatenate(combine(*_batches(x, y)), _outer_sizes(x.shape, y.shape, adj_x, adj_y))

    return rule


def _for_blas(x: Array) -> Array:
    """Before release 2.3, NumPy multiplies matrices of other layouts in a slow loop of its own."""
    if x.flags.forc:
        return x
    inner, outer = sorted(x.strides[-2:])
    return x if inner == x.itemsize < outer else x.copy()


def _product(a: Array, b: Array) -> Array:
    if a.shape[-1] != b.shape[-2]:
        raise invalid(f"cannot multiply {list(a.shape)} by {list(b.shape)} (the shapes after any transpose)")
    if a.itemsize == 2 and a.dtype.kind != "i":
        wide = _product(a.astype(np.float32), b.astype(np.float32))
        # TensorFlow rounds a half product, but cuts a bfloat16 one short.
        return (wide.view(np.uint32) & _BFLOAT16_BITS).view(np.float32) if is_bfloat16(a) else wide
    if b.ndim == 2 and a.ndim > 2 and a.size and a.flags.c_contiguous:  # One large product beats many small.
        return _product(a.reshape(-1, a.shape[-1]), b).reshape(*a.shape[:-1], b.shape[1])
    return product(_for_blas(a), _for_blas(b))


def _factor_gradients(
    multiply: Callable[[Symbol, Symbol, bool, bool], Symbol], dy: Symbol, a: Symbol, b: Symbol, *flips: bool
) -> list[Symbol]:
    """`multiply` takes two factors and whether to flip each, so that no transpose is a node of its own."""
    flip_a, flip_b = flips
    return [
        multiply(b, dy, flip_b, True) if flip_a else multiply(dy, b, False, not flip_b),
        multiply(dy, a, True, flip_a) if flip_b else multiply(a, dy, not flip_a, False),
    ]


@op("MatMul", shape=product_shape)
def matmul(a: Array, b: Array, *, transpose_a: bool, transpose_b: bool) -> Array:
    if a.ndim != 2 or b.ndim != 2:
        raise invalid(f"both factors must be matrices, but have shapes {list(a.shape)} and {list(b.shape)}")
    return _product(a.T if transpose_a else a, b.T if transpose_b else b)


@gradient("MatMul")
def matmul_gradient(
    dy: Symbol, a: Symbol, b: Symbol, *, transpose_a: bool, transpose_b: bool
) -> list[Symbol]:
    return _factor_gradients(
        lambda p, q, flip_p, flip_q: ops.MatMul(p, q, transpose_a=flip_p, transpose_b=flip_q),
        dy,
        conj(a),
        conj(b),
        transpose_a,
        transpose_b,
    )


@op("BatchMatMulV2", shape=_batched_shape(_shapes.broadcast))
def broadcast_matmul(x: Array, y: Array, *, adj_x: bool, adj_y: bool) -> Array:
    _shapes.broadcast(*_batches(x, y))
    return _product(adjoint_of(x) if adj_x else x, adjoint_of(y) if adj_y else y)


@op("BatchMatMul", shape=_batched_shape(_equal_batches))
def batch_matmul(x: Array, y: Array, *, adj_x: bool, adj_y: bool) -> Array:
    _equal_batches(*_batches(x, y))
    return broadcast_matmul(x, y, adj_x=adj_x, adj_y=adj_y)


@op("BatchMatMulV3", shape=_batched_shape(_shapes.broadcast))
def mixed_matmul(x: Array, y: Array, *, adj_x: bool, adj_y: bool, Tout: DType) -> Array:
    # Bytes times bfloat16 is rounded, not cut short.
    common = np.float32 if Tout is DType.BFLOAT16 and x.dtype != y.dtype else Tout.numpy
    return broadcast_matmul(np.asarray(x, common), np.asarray(y, common), adj_x=adj_x, adj_y=adj_y)


@gradient("BatchMatMul")
def batch_gradient(dz: Symbol, x: Symbol, y: Symbol, *, adj_x: bool, adj_y: bool) -> list[Symbol]:
    return _factor_gradients(
        lambda p, q, flip_p, flip_q: ops.BatchMatMulV2(p, q, adj_x=flip_p, adj_y=flip_q),
        dz,
        x,
        y,
        adj_x,
        adj_y,
    )


@gradient("BatchMatMulV2", "BatchMatMulV3")
def broadcast_gradient(dz: Symbol, x: Symbol, y: Symbol, *, adj_x: bool, adj_y: bool) -> list[Symbol | None]:
    """Bytes that multiply another type have no gradient."""
    full = batch_gradient(dz, cast(x, dz.dtype), cast(y, dz.dtype), adj_x=adj_x, adj_y=adj_y)
    return [
        None if own.dtype is not dz.dtype else dx if other.rank == 2 else summed_to(dx, own)
        for dx, own, other in zip(full, (x, y), (y, x), strict=True)
    ]


@op("SparseMatMul", shape=product_shape, widen=True)
def sparse_matmul(
    a: Array, b: Array, *, transpose_a: bool, transpose_b: bool, a_is_sparse: bool, b_is_sparse: bool
) -> Array:
    product_shape(a, b, transpose_a=transpose_a, transpose_b=transpose_b)
    a, b = a.T if transpose_a else a, b.T if transpose_b else b
    if not (a_is_sparse or b_is_sparse) or np.isfinite(b if a_is_sparse else a).all():
        return _product(a, b)
    # The zeros of the sparse factor are skipped, so they make no NaN of an infinity in the other.
    from scipy.sparse import csr_array

    return np.asarray(csr_array(a) @ b if a_is_sparse else a @ csr_array(b))


@gradient("SparseMatMul")
def sparse_gradient(
    dy: Symbol,
    a: Symbol,
    b: Symbol,
    *,
    transpose_a: bool,
    transpose_b: bool,
    a_is_sparse: bool,
    b_is_sparse: bool,
) -> list[Symbol]:
    is_sparse = {a: a_is_sparse, b: b_is_sparse, dy: False}

    def multiply(p: Symbol, q: Symbol, flip_p: bool, flip_q: bool) -> Symbol:
        hints = {"a_is_sparse": is_sparse[p], "b_is_sparse": is_sparse[q]}
        result: Symbol = ops.SparseMatMul(p, q, transpose_a=flip_p, transpose_b=flip_q, **hints)
        return result

    da, db = _factor_gradients(multiply, dy, a, b, transpose_a, transpose_b)
    return [cast(da, a.dtype), cast(db, b.dtype)]
