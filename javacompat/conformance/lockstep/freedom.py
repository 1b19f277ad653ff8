"""Where an op has many right answers, the form that they all share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from javacompat.codecs.images import png
from javacompat.spec.attrs import Array
from javacompat.spec.status import OpError

# Takes the op's first input and then its outputs, and gives as many arrays as there are outputs.
_Form: TypeAlias = Callable[..., Sequence[Array]]
IN_COMMON_FORM = "in the form that all right answers share"


def has_freedom(op: str) -> bool:
    return op in _FORMS


def is_settled(op: str, inputs: Sequence[Array]) -> bool:
    """Whether the form holds also where values are equal, and their vectors are not unique."""
    return _FORMS.get(op) in (_svd, _hermitian, _stacked_hermitian) and bool(np.isfinite(inputs[0]).all())


def common_form(op: str, inputs: Sequence[Array], outputs: Sequence[Any]) -> Sequence[Any]:
    """Outputs so wrong that they have no such form stay as they are."""
    try:
        with np.errstate(all="ignore"):
            return _FORMS[op](inputs[0], *outputs) if op in _FORMS else outputs
    except (ValueError, IndexError, OpError):
        return outputs


def _adjoint(x: Array) -> Array:
    return np.asarray(np.swapaxes(x, -1, -2).conj())


def _product(left: Array, values: Array, right: Array) -> Array:
    count = values.shape[-1]
    return np.asarray((left[..., :count] * values[..., None, :]) @ _adjoint(right[..., :count]))


def _joined(*parts: Array) -> Array:
    return np.concatenate([part.ravel() for part in parts])


def _size(x: Array) -> Array:
    """Of each matrix. Dividing by it puts a product on the scale of orthonormal vectors."""
    largest = np.abs(x).max(axis=(-1, -2), keepdims=True, initial=0)
    return np.where(largest > 0, largest, 1)


def _svd(x: Array, values: Array, left: Array, right: Array) -> Sequence[Array]:
    if left.ndim < 2:  # No vectors were asked for.
        return values, left, right
    return values, _product(left, values, right), _joined(_adjoint(left) @ left, _adjoint(right) @ right)


def _hermitian(x: Array, values: Array, vectors: Array) -> Sequence[Array]:
    if vectors.ndim < 2:
        return values, vectors
    return values, _joined(
        _product(vectors, values, vectors) / _size(np.tril(x)), _adjoint(vectors) @ vectors
    )


def _stacked_hermitian(x: Array, stacked: Array) -> Sequence[Array]:
    values, rest = _hermitian(x, stacked[..., 0, :], stacked[..., 1:, :])
    return [_joined((values / _size(np.tril(x))[..., 0]), rest)]


def _eigen(x: Array, values: Array, vectors: Array) -> Sequence[Array]:
    """Each part is sorted by itself, since rounding decides the order of a conjugate pair."""
    spectrum = _joined(*(np.sort(part(values)) for part in (np.real, np.imag, np.abs))).astype(values.dtype)
    if vectors.ndim < 2:
        return spectrum, vectors
    residue = (x @ vectors - vectors * values[..., None, :]) / _size(x)
    return spectrum, _joined(residue, np.linalg.norm(vectors, axis=-2))


def _by_key(_: Array, keys: Array, *values: Array) -> Sequence[Array]:
    order = sorted(range(len(keys)), key=keys.tolist().__getitem__)
    return [keys[order], *(each[order] for each in values)]


def _pixels(_: Array, files: Array) -> Sequence[Array]:
    pictures = [png.read(file).samples for file in files.flat]
    return [np.array([repr(x.shape).encode() + x.tobytes() for x in pictures], object)]


_FORMS: dict[str, _Form] = {
    **dict.fromkeys(("Svd", "BatchSvd"), _svd),
    **dict.fromkeys(("SelfAdjointEigV2", "BatchSelfAdjointEigV2"), _hermitian),
    **dict.fromkeys(("SelfAdjointEig", "BatchSelfAdjointEig"), _stacked_hermitian),
    "Eig": _eigen,
    **dict.fromkeys(("LookupTableExportV2", "TensorMapStackKeys"), _by_key),
    "SparseMatrixOrderingAMD": lambda _, order: [np.sort(order)],
    "EncodePng": _pixels,
}
