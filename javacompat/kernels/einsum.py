"""Einstein summation of one or two tensors. A contraction is one stack of matrix products, for BLAS."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from javacompat.kernels import _elements, _shapes
from javacompat.kernels._accumulation import total
from javacompat.kernels._registry import op
from javacompat.kernels.matmul import broadcast_matmul
from javacompat.spec.attrs import Array, Dim, Shape, to_bytes
from javacompat.spec.status import invalid, unimplemented

# An axis is labelled by a byte of the equation. Those under an ellipsis count from its end: -1, -2, ...
_Labels: TypeAlias = tuple[int, ...]

# How many different labels a tensor may have if one of them repeats.
_MAX_LABELS_WITH_REPEATS = 6


class _Term(NamedTuple):
    """The labels before the ellipsis, or all if there is none, and those after it."""

    head: _Labels
    ellipsis: bool
    tail: _Labels

    def labels(self, unnamed: int) -> _Labels:
        return (*self.head, *range(-unnamed, 0), *self.tail)


@functools.lru_cache(maxsize=1024)
def _terms(equation: str, count: int) -> tuple[_Term, ...]:
    """A term for each input, and one for the output."""
    sides = to_bytes(equation).split(b"->")
    texts = sides[0].split(b",")
    if len(sides) != 2 or len(texts) != count or count > 2:
        raise invalid(f"'{equation}' must have one '->' and a term for each of 1 or 2 inputs, here {count}")
    parts = [text.partition(b"...") for text in (*texts, sides[1])]
    if any(b"." in head + tail for head, _, tail in parts):
        raise invalid(f"a term of '{equation}' has periods other than those of one ellipsis")
    return tuple(_Term(tuple(head), bool(dots), tuple(tail)) for head, dots, tail in parts)


def _split(term: _Term, shape: Shape) -> tuple[list[tuple[int, Dim]], Shape]:
    """The size of each labelled axis, and the shape under the ellipsis."""
    labels = term.labels(0)
    if shape is None:
        return [(label, None) for label in labels], None if term.ellipsis else ()
    fit = _shapes.with_rank_at_least if term.ellipsis else _shapes.with_rank
    fit(shape, len(labels), f"an input with {len(labels)} labels")
    start, stop = len(term.head), len(shape) - len(term.tail)
    return list(zip(labels, shape[:start] + shape[stop:], strict=True)), shape[start:stop]


def _output_shape(equation: str, shapes: Sequence[Shape]) -> Shape:
    *terms, output = _terms(equation, len(shapes))
    sizes: dict[int, Dim] = {}
    unnamed = []
    for term, shape in zip(terms, shapes, strict=True):
        named, rest = _split(term, shape)
        unnamed.append(rest)
        for label, size in named:
            sizes[label] = _shapes.merge_dim(sizes.get(label), size, f"the sizes labelled '{chr(label)}'")
    common = functools.reduce(_shapes.broadcast, unnamed)
    if output.ellipsis and common is None:
        return None
    if common and not output.ellipsis:
        raise invalid(f"the output of '{equation}' has no ellipsis for the axes {_shapes.describe(common)}")
    if not sizes.keys() >= set(output.labels(0)):
        raise invalid(f"the output of '{equation}' has a label that no input has")
    return (*map(sizes.get, output.head), *(common or ()), *map(sizes.get, output.tail))


def _diagonal(x: Array, labels: _Labels) -> tuple[Array, _Labels]:
    """A view with one axis for each different label. It can be written to if `x` can."""
    different = tuple(dict.fromkeys(labels))
    if different == labels:
        return x, labels
    if len(different) > _MAX_LABELS_WITH_REPEATS:
        raise unimplemented(f"a term that repeats a label may have {_MAX_LABELS_WITH_REPEATS} different ones")
    return np.einsum(x, [different.index(label) for label in labels], range(len(different))), different


def _keeping(x: Array, labels: _Labels, needed: set[int]) -> tuple[Array, _Labels]:
    """Sums over the other labels."""
    kept = tuple(label for label in labels if label in needed)
    if kept == labels:
        return x, labels
    x = x.transpose([labels.index(label) for label in (*kept, *(set(labels) - needed))])
    rows = x.reshape(*x.shape[: len(kept)], math.prod(x.shape[len(kept) :]))
    return (rows if rows.shape[-1] == 1 else total(rows, (len(kept),)))[..., 0], kept


def _matrices(x: Array, labels: _Labels, stack: _Labels, rows: _Labels, columns: _Labels) -> Array:
    """A view where the layout allows. An axis of the stack that `x` lacks has size 1, or is left out."""
    sizes = dict(zip(labels, x.shape, strict=True))
    leading = [sizes.get(label, 1) for label in stack] if sizes.keys() & stack else []
    moved = x.transpose([labels.index(label) for label in stack + rows + columns if label in sizes])
    return moved.reshape(*leading, *(math.prod(sizes[label] for label in side) for side in (rows, columns)))


def _contracted(
    a: Array, first: _Labels, b: Array, second: _Labels, output: _Labels
) -> tuple[Array, _Labels]:
    stack = tuple(label for label in output if label < 0 or (label in first and label in second))
    inner = tuple(label for label in first if label not in output)
    rows, columns = (tuple(x for x in side if x not in stack + inner) for side in (first, second))
    left, right = _matrices(a, first, stack, rows, inner), _matrices(b, second, stack, inner, columns)
    if left.itemsize == 2:
        left, right = left.astype(np.float32), right.astype(np.float32)
    product = broadcast_matmul(left, right, adj_x=False, adj_y=False)
    sizes = dict(zip(first + second, a.shape + b.shape, strict=True))
    return product.reshape([*product.shape[:-2], *(sizes[x] for x in rows + columns)]), stack + rows + columns


def _emptied(inputs: list[Array], equation: str) -> list[Array]:
    """To TensorFlow's kernel a size of 0 is not yet known. It empties the later axes that have its label."""
    *terms, output = _terms(equation, len(inputs))
    empty: set[int] = set()
    results = []
    for term, x in zip(terms, inputs, strict=True):
        _split(term, x.shape)
        labels, cuts = term.labels(x.ndim - len(term.labels(0))), []
        for label, size in zip(labels, x.shape, strict=True):
            fits = label not in output.labels(0) or size == 1
            cuts.append(slice(0 if label in empty and fits else None))
            if size == 0 and label >= 0:
                empty.add(label)
        results.append(_elements.view(x, *cuts))
    return results


@op("Einsum", shape=lambda inputs, *, equation: _output_shape(equation, [x.shape for x in inputs]))
def einsum(inputs: list[Array], *, equation: str) -> Array:
    if not all(x.size for x in inputs):
        inputs = _emptied(inputs, equation)
    shape = _shapes.known(_output_shape(equation, [x.shape for x in inputs])) or ()
    *labelled, output = (
        term.labels(rank - len(term.labels(0)))
        for term, rank in zip(
            _terms(equation, len(inputs)), (*(x.ndim for x in inputs), len(shape)), strict=True
        )
    )
    distinct = tuple(dict.fromkeys(output))
    needed = {*output, *(set(labelled[0]) & set(labelled[1]) if len(inputs) == 2 else ())}
    operands = [_keeping(*_diagonal(x, labels), needed) for x, labels in zip(inputs, labelled, strict=True)]
    result, labels = _contracted(*operands[0], *operands[1], distinct) if len(inputs) == 2 else operands[0]
    result = result.transpose([labels.index(label) for label in distinct])
    if distinct == output:
        return result
    inflated = np.zeros(shape, result.dtype)
    _diagonal(inflated, output)[0][...] = result
    return inflated
