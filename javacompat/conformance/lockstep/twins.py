"""TensorFlow's counterparts of the values that NumPy cannot hand over: resources and variants.

A twin is made by the same ops, from the same inputs, as the native value. Once one op has been left out,
or two threads have used it at once, it may differ through no fault, and so it is lost.
"""

from __future__ import annotations

import threading
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from javacompat.conformance.lockstep.history import Produced, Record
from javacompat.kernels._variables import Handle
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType


class Twin:
    """`value` is None once it is lost, and `origin` once its history is too long."""

    def __init__(self, value: Array | None, origin: Produced | None, *, changes: bool) -> None:
        self.value = value
        self.origin = origin
        self.changes = changes
        self.last_use = origin.record if origin else None
        self.users = 0

    def note_use(self, record: Record | None) -> None:
        if self.changes:
            self.last_use = record
            self.origin = self.origin if record else None

    def lose(self) -> None:
        if self.changes:
            self.value = self.origin = self.last_use = None


class Twins:
    """Those of one session. Each goes when its native value does."""

    def __init__(self) -> None:
        self._of_variants: dict[int, tuple[weakref.ref[Array], Twin]] = {}
        self._key = object()
        self._has_resources = True
        self._counting = threading.Lock()

    def find(self, native: Array, dtype: DType) -> Twin:
        if dtype is DType.VARIANT:
            found = self._of_variants.get(id(native), (None, None))[1]
        else:
            handle = handle_of(native) if self._has_resources else None
            found = handle.table.get((self._key, handle.key)) if handle else None
        return found or Twin(None, None, changes=False)

    def add(self, native: Array, dtype: DType, value: Array | None, origin: Produced | None) -> None:
        """A resource that has a twin, even a lost one, keeps it."""
        if dtype is DType.VARIANT:
            known, key = self._of_variants, id(native)
            if key not in known:
                known[key] = (
                    weakref.ref(native, lambda _: known.pop(key, None)),
                    Twin(value, origin, changes=False),
                )
        elif handle := handle_of(native):
            handle.table.setdefault((self._key, handle.key), Twin(value, origin, changes=True))

    def lose_resources(self) -> None:
        self._has_resources = False

    @contextmanager
    def using(self, twins: Sequence[Twin]) -> Iterator[None]:
        distinct = set(twins)
        with self._counting:
            for twin in distinct:
                if twin.users:
                    twin.lose()
                twin.users += 1
        try:
            yield
        finally:
            with self._counting:
                for twin in distinct:
                    twin.users -= 1


def handle_of(native: Array) -> Handle | None:
    return native.item() if native.size == 1 and isinstance(native.item(), Handle) else None
