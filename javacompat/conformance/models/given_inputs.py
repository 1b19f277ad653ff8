"""A model's inputs from an `.npz` file."""

from __future__ import annotations

import zipfile
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from javacompat.codecs.files import reading
from javacompat.conformance.models.loading import Input, listed
from javacompat.kernels._shapes import describe
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import HANDLES, DType
from javacompat.spec.status import OpError, invalid

MOST_BYTES = 2**32


def read_arrays(path: str) -> dict[str, Array]:
    """Arrays of objects are refused, since reading one would run the code that it holds."""
    with reading(path) as file:
        try:
            archive = zipfile.ZipFile(file)
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise invalid(f"{path} is not a whole .npz file. numpy.savez writes one") from None
        # A folder that is zipped by hand brings its own entry, and on macOS a second file for each.
        members = [x for x in archive.infolist() if not (x.is_dir() or x.filename.startswith("__MACOSX/"))]
        names = Counter(member.filename.removesuffix(".npy") for member in members)
        if not members:
            raise invalid(f"{path} holds no array")
        if len(names) < len(members):
            raise invalid(f"{path} holds two arrays named '{names.most_common(1)[0][0]}'")
        if (size := sum(member.file_size for member in members)) > MOST_BYTES:
            raise invalid(f"{path} unpacks to {size} bytes, and the limit is {MOST_BYTES}")
        return {name: _read(archive, member, path) for name, member in zip(names, members, strict=True)}


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: str) -> Array:
    try:
        with archive.open(member) as stream:
            array: Array = np.lib.format.read_array(stream, allow_pickle=False)
            # The checksum is only checked at the end. Elements without bytes would evade the limit.
            if stream.read(1) or array.size > member.file_size:
                raise ValueError("its header does not match its data")
            return array
    except Exception as error:  # Each decompressor and each step of NumPy's parser has errors of its own.
        cause = str(error) or "it is cut short"
        if cause.startswith("Object arrays"):
            cause = "it holds objects. Save text as an array of str or bytes"
        raise invalid(f"{path}: cannot read '{member.filename}': {cause}") from None


def matched(arrays: Mapping[str, Array], inputs: Sequence[Input]) -> dict[Input, Array]:
    """An array is named for an input's key or its tensor. A lone one without a name is for a lone input."""
    found: dict[Input, Array] = {}
    for name, array in arrays.items():
        for wanted in _named(name, inputs, is_alone=len(arrays) == 1):
            if wanted in found:
                raise invalid(f"two arrays are for the input '{wanted.key}'")
            try:
                found[wanted] = _fitted(array, wanted)
            except OpError as error:
                raise error.within(f"the array '{name}'") from None
    return found


def _named(name: str, inputs: Sequence[Input], *, is_alone: bool) -> list[Input]:
    if exact := [x for x in inputs if name == x.key] or [x for x in inputs if name in _tensor_names(x)]:
        return exact
    alike = [x for x in inputs if name.casefold() in map(str.casefold, (x.key, *_tensor_names(x)))]
    if name == "arr_0" and is_alone:
        alike = [x for x in inputs if x.is_required]
    if len({x.key for x in alike}) != 1:
        keys = listed(list(dict.fromkeys(x.key for x in inputs)))
        raise invalid(f"the array '{name}' is named for no one input. The inputs are {keys}")
    return alike


def _tensor_names(wanted: Input) -> tuple[str, str]:
    return wanted.tensor, wanted.tensor.removesuffix(":0")


def _fitted(array: Array, wanted: Input) -> Array:
    """NumPy's default types are wider than a model's, so a cast that keeps the values is made."""
    shape = array.shape if wanted.shape is None else wanted.shape
    if len(shape) != array.ndim or any(x not in (None, y) for x, y in zip(shape, array.shape, strict=True)):
        raise invalid(f"it has shape {list(array.shape)}, and the input '{wanted.key}' has {describe(shape)}")
    unfit = invalid(f"its {array.dtype} values do not fit the input '{wanted.key}', which is {wanted.dtype}")
    if wanted.dtype is DType.STRING and array.dtype.kind in "SU":
        try:
            texts = [x.encode() if isinstance(x, str) else x for x in array.ravel().tolist()]
        except UnicodeEncodeError:
            raise unfit from None
        return np.array(texts, object).reshape(array.shape)
    target = wanted.dtype.numpy
    kinds = "biufc" if target.kind == "c" else "biuf"
    if wanted.dtype in (DType.STRING, *HANDLES) or array.dtype.kind not in kinds:
        raise unfit
    with np.errstate(all="ignore"):
        cast = array.astype(target)
    is_kept = cast == array if target.kind in "biu" else np.isfinite(cast) == np.isfinite(array)
    if not np.all(is_kept):
        raise unfit
    return cast
