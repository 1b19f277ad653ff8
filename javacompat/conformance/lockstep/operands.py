"""One call's inputs, as they were before the native kernel ran."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from typing import Any

from javacompat.conformance.lockstep.history import Held, Produced, Record
from javacompat.conformance.lockstep.twins import Twin, Twins, handle_of
from javacompat.conformance.tolerance import TOLERANCES
from javacompat.kernels._state import Variable
from javacompat.kernels._variables import Handle, TypedVariable
from javacompat.runtime.invocation import Invocation
from javacompat.spec.attrs import Array, TypedArray
from javacompat.spec.dtypes import HANDLES, QUANTIZED, DType


class Operands:
    """A variable is copied to TensorFlow for each call, so that rounding cannot add up in it.

    Until `stack` is closed no other thread updates the variables, and one that uses a twin loses it.
    """

    def __init__(self, invocation: Invocation, inputs: Sequence[Any], twins: Twins, stack: ExitStack) -> None:
        self.arrays = inputs
        self._invocation = invocation
        places = list(map(_variable_place, inputs, invocation.input_types))
        # By what tells it from the others, each variable or the handle of one.
        self.variables = {_identity(place): place for place in places if place}
        for variable in sorted(filter(None, map(_variable_at, self.variables.values())), key=id):
            stack.enter_context(variable.lock)
        self.items: list[Any] = [
            self._held(place) if place else self._other(value, dtype, twins)
            for place, value, dtype in zip(places, inputs, invocation.input_types, strict=True)
        ]
        self._had_hidden_state = any(map(self._hides_state, self.variables.values()))
        self._twins = [item for item in self.items if isinstance(item, Twin)]
        stack.enter_context(twins.using(self._twins))
        # Taken now, since another thread may lose a twin at any moment.
        self.for_tensorflow: list[Any] = [
            x.array if isinstance(x, TypedArray) else x.value for x in self.items
        ]

    def _held(self, place: TypedVariable | Handle) -> Held:
        number, is_resource = list(self.variables).index(_identity(place)), isinstance(place, Handle)
        if variable := _variable_at(place):
            value = None if variable.value is None else variable.read()
            return Held(number, variable.dtype, variable.shape, value, is_resource)
        attrs = self._invocation.attrs
        types = (attrs[name].value for name in ("dtype", "T") if name in attrs)
        return Held(number, next(types, DType.FLOAT), (), None, is_resource)

    @staticmethod
    def _other(value: Any, dtype: DType, twins: Twins) -> TypedArray | Twin:
        if isinstance(value, Variable):  # The older form of a resource's handle.
            return Twin(None, None, changes=False)
        return twins.find(value, dtype) if dtype in HANDLES else TypedArray(value, dtype)

    def _hides_state(self, place: TypedVariable | Handle) -> bool:
        if not isinstance(place, Handle) or (variable := _variable_at(place)) is None:
            return False
        outlives_it = place.anonymous and self._invocation.op.name == "DestroyResourceOp"
        return (
            outlives_it or not variable.assigned or (variable.copies_on_read and variable.dtype in QUANTIZED)
        )

    @property
    def has_hidden_state(self) -> bool:
        """Whether a variable was or is in a state that no assignment could give to its copy."""
        return self._had_hidden_state or any(map(self._hides_state, self.variables.values()))

    def sources(self) -> list[Invocation]:
        """The calls that made its resources and variants, as far as they are remembered."""
        return [origin.record.invocation for twin in self._twins if (origin := twin.origin)]

    @property
    def has_lost_twins(self) -> bool:
        """A graph that sets variables can be neither fed a twin, nor asked for one."""
        held = [item.dtype for item in self.items if isinstance(item, Held)]
        if held and (self._twins or any(x in HANDLES for x in (*held, *self._invocation.output_types))):
            return True
        return any(twin.value is None for twin in self._twins)

    def values(self) -> list[Array | None]:
        """The plain inputs, and what the variables held."""
        return [x.value if isinstance(x, Held) else x.array for x in self.items if not isinstance(x, Twin)]

    def lose_twins(self) -> None:
        for twin in self._twins:
            twin.lose()

    def note_use(self, record: Record | None) -> None:
        for twin in self._twins:
            twin.note_use(record)

    def variables_now(self) -> list[tuple[str, Array | None, DType]]:
        """As a description, a value and a type."""
        found = []
        for number, place in enumerate(self.variables.values()):
            position, held = next(
                (i, x) for i, x in enumerate(self.items) if isinstance(x, Held) and x.number == number
            )
            variable = _variable_at(place)
            value = variable.value if variable else None
            found.append((f"the variable at input {position}", value, held.dtype))
        return found

    def record(self, name: str) -> Record | None:
        """None if the history of an input is gone."""
        inputs: list[TypedArray | Produced | Held] = []
        is_kept = any(x in HANDLES for x in self._invocation.output_types) or bool(self._twins)
        for item in self.items:
            if isinstance(item, Twin):
                if (origin := item.origin) is None:
                    return None
                inputs.append(origin)
            elif isinstance(item, TypedArray) and is_kept and item.array.flags.writeable:
                inputs.append(TypedArray(item.array.copy(), item.dtype))
            else:
                inputs.append(item)
        return Record(name, self._invocation, inputs, filter(None, (twin.last_use for twin in self._twins)))


def changed(
    items: Sequence[Any], change: Callable[[Array], Array], types: Mapping[DType, DType]
) -> list[Any]:
    """With a function applied to the floats, which are then given other types."""

    def convert(item: Any) -> Any:
        if isinstance(item, Twin) or item.dtype not in TOLERANCES:
            return item
        dtype = types.get(item.dtype, item.dtype)
        if isinstance(item, TypedArray):
            return TypedArray(change(item.array).astype(dtype.numpy), dtype)
        value = None if item.value is None else change(item.value).astype(dtype.numpy)
        return item._replace(dtype=dtype, value=value)

    return list(map(convert, items))


def _variable_place(value: Any, dtype: DType) -> TypedVariable | Handle | None:
    if isinstance(value, Variable):
        return value if isinstance(value, TypedVariable) else None
    handle = handle_of(value) if dtype is DType.RESOURCE else None
    return handle if handle and handle.key.kind == "variable" else None


def _identity(place: TypedVariable | Handle) -> object:
    return (id(place.table), place.key) if isinstance(place, Handle) else place


def _variable_at(place: TypedVariable | Handle) -> TypedVariable | None:
    return place.table.get(place.key) if isinstance(place, Handle) else place
