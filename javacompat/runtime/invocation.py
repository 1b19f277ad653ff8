"""An op with its attributes and types settled: all of a call but the values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from javacompat.spec.attrs import EMPTY_LIST, Attr
from javacompat.spec.dtypes import DType
from javacompat.spec.op_defs import ArgDef, OpDef
from javacompat.spec.status import Code, OpError, invalid, unimplemented

# The types of an op's inputs as a builder receives them, with a tuple for each list input.
InputTypes: TypeAlias = tuple[DType | tuple[DType, ...], ...]
_Item = TypeVar("_Item")

# An attribute such as `num_split` sets how many outputs an op has, and each costs memory.
MAX_LIST_LENGTH = 1_000_000


class Invocation:
    """Inputs and outputs are flat here. `input_counts` and `output_counts` say how many each argument has."""

    __slots__ = (
        "attrs",
        "input_counts",
        "input_refs",
        "input_types",
        "op",
        "output_counts",
        "output_refs",
        "output_types",
    )

    def __init__(self, op: OpDef, attrs: Mapping[str, Attr]) -> None:
        """Gives missing attributes their defaults. Engines judge whether the values are allowed."""
        self.op = op
        self.attrs = dict(attrs)
        for name, definition in op.attrs.items():
            attr = attrs.get(name, definition.default)
            if attr is None:
                # Eager TensorFlow looks for what describes the outputs before it validates the rest.
                is_sought = any(name in (a.type_attr, a.number_attr, a.type_list_attr) for a in op.outputs)
                raise OpError(
                    Code.NOT_FOUND if is_sought else Code.INVALID_ARGUMENT, f"attribute '{name}' is missing"
                )
            if not attr.is_of_kind(definition.kind):
                kind = "an empty list" if attr.kind == EMPTY_LIST else attr.kind
                raise invalid(f"attribute '{name}' takes {definition.kind}, but was given {kind}")
            self.attrs[name] = attr if attr.kind == definition.kind else Attr(definition.kind, ())
        self.input_counts, self.input_types, self.input_refs = self._flatten(op.inputs)
        self.output_counts, self.output_types, self.output_refs = self._flatten(op.outputs)

    @classmethod
    def inferred(cls, op: OpDef, input_types: InputTypes, attrs: Mapping[str, Attr]) -> Invocation:
        """Takes the attributes that describe the inputs (`T`, `N`) from the inputs."""
        if len(input_types) != len(op.inputs):
            raise invalid(f"{len(input_types)} inputs were given, but the op takes {len(op.inputs)}")
        settled = dict(attrs)
        for arg, given in zip(op.inputs, input_types, strict=True):
            if arg.is_list != isinstance(given, tuple):
                raise invalid(f"input '{arg.name}' takes {'a list' if arg.is_list else 'a single tensor'}")
            types = given if isinstance(given, tuple) else (given,)
            if arg.number_attr:
                settled.setdefault(arg.number_attr, Attr("int", len(types)))
            if arg.type_list_attr:
                settled.setdefault(arg.type_list_attr, Attr("list(type)", types))
            if arg.type_attr and types:
                settled.setdefault(arg.type_attr, Attr("type", types[0]))
        invocation = cls(op, settled)
        for arg, given, count in zip(op.inputs, input_types, invocation.input_counts, strict=True):
            if isinstance(given, tuple) and len(given) != count:
                raise invalid(f"input '{arg.name}' has {len(given)} tensors, but must have {count}")
        return invocation

    @property
    def names_functions(self) -> bool:
        return any(definition.kind in ("func", "list(func)") for definition in self.op.attrs.values())

    def check_not_removed(self, graph_def_version: int) -> None:
        if self.op.removed_in is not None and graph_def_version >= self.op.removed_in:
            raise unimplemented(
                f"TensorFlow removed the op {self.op.name} in GraphDef version {self.op.removed_in}"
            )

    def grouped(self, inputs: Sequence[_Item]) -> list[Any]:
        """Flat inputs as the op's arguments, with a list for each list argument."""
        groups: list[Any] = []
        start = 0
        for arg, count in zip(self.op.inputs, self.input_counts, strict=True):
            groups.append(list(inputs[start : start + count]) if arg.is_list else inputs[start])
            start += count
        return groups

    def _flatten(self, args: Sequence[ArgDef]) -> tuple[tuple[int, ...], tuple[DType, ...], tuple[bool, ...]]:
        counts: list[int] = []
        types: list[DType] = []
        refs: list[bool] = []
        for arg in args:
            if arg.type_list_attr:
                arg_types = self.attrs[arg.type_list_attr].value
            else:
                count = self.attrs[arg.number_attr].value if arg.number_attr else 1
                if not 0 <= count <= MAX_LIST_LENGTH:
                    raise invalid(f"attribute '{arg.number_attr}' is {count}, outside [0, {MAX_LIST_LENGTH}]")
                arg_types = [self.attrs[arg.type_attr].value if arg.type_attr else arg.dtype] * count
            counts.append(len(arg_types))
            types += arg_types
            refs += [arg.is_ref] * len(arg_types)
        return tuple(counts), tuple(types), tuple(refs)


def flat(groups: Sequence[Any]) -> list[Any]:
    """The inverse of `Invocation.grouped`."""
    return [item for group in groups for item in (group if isinstance(group, list | tuple) else (group,))]
