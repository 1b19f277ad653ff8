"""Quick versions of `getFloat`, `setFloat` and their like, which ported programs call in their inner loops.

They index a memoryview, and serve the plain case only. Anything else, errors included, goes the checked way.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from javacompat.java._declare import internal

from ._elements import PRIMITIVES

if TYPE_CHECKING:
    from ._dense import DenseArray

# What a memoryview raises for bad coordinates, a bad value, or a write to read-only memory.
_REFUSALS = (IndexError, NotImplementedError, TypeError, ValueError)
# A coordinate that was not given. Negative, so that one test finds both it and a coordinate that is.
_ABSENT = -math.inf


def quick_accessors(interface: type, element_name: str) -> dict[str, Any]:
    element = PRIMITIVES[element_name.lower()]
    box = element.boxed
    cls = element.python_class
    new: Any = getattr(box, "func", lambda _, value: value)  # Calling the partial itself takes longer.
    getter, setter = f"get{element_name}", f"set{element_name}"

    def get(self: DenseArray, i: Any = _ABSENT, j: Any = _ABSENT, /, *more: Any, **named: Any) -> Any:
        if not (more or named) and (cells := self._cells) is not None and self._memory.lifetime.is_open:
            try:
                if i >= 0:
                    if j >= 0:
                        return new(cls, cells[i, j])
                    if j is _ABSENT:
                        return new(cls, cells[i])
            except _REFUSALS:
                pass
        coordinates = () if i is _ABSENT else (i,) if j is _ABSENT else (i, j, *more)
        if self._memory.lifetime.is_open and not named:
            try:
                for coordinate in coordinates:
                    if coordinate < 0:
                        break
                else:
                    if coordinates:
                        return box((self._cells or self._find_cells())[coordinates])
                    if not self._layout.axes:
                        return box(self._memory.cells[self._origin])
            except _REFUSALS:
                pass
        return getattr(interface, getter)(self, *coordinates, **named)

    # A memoryview refuses an integer that is out of range, but would round or overflow a float in silence.
    limits: dict[type, float] = {element.python_class: math.inf}
    if element.dtype.kind == "f":
        limits |= {int: 2**53, float: 3.4e38 if element_name == "Float" else math.inf}
    else:
        limits[bool if element_name == "Boolean" else int] = math.inf

    def set_(self: DenseArray, value: Any, *coordinates: Any, **named: Any) -> Any:
        limit = limits.get(type(value))
        if limit and -limit < value < limit and self._memory.lifetime.is_open and not named:
            try:
                for coordinate in coordinates:
                    if coordinate < 0:
                        break
                else:
                    if coordinates:
                        (self._cells or self._find_cells())[coordinates] = value
                        return self
                    if not self._layout.axes:
                        self._memory.cells[self._origin] = value
                        return self
            except _REFUSALS:
                pass
        return getattr(interface, setter)(self, value, *coordinates, **named)

    get.__name__ = get.__qualname__ = getter
    set_.__name__ = set_.__qualname__ = setter
    return {getter: internal(get), setter: internal(set_)}
