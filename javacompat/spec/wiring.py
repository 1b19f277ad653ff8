"""What Java's generated classes do: which parameter feeds which input or attribute, and where outputs are."""

from functools import cache, lru_cache
from typing import NamedTuple

from javacompat.spec import _records, java_api


class Step(NamedTuple):
    """One call that `create` makes on the operation's builder."""

    # `input`, `inputs` (a list), `attr`, `option` (an attribute that is set only if given), or `controls`,
    # where the legacy API has its scope add the control inputs.
    kind: str
    source: str  # The parameter of `create`, or the field of `Options`.
    attribute: str = ""
    # The type that `setAttr` is given, such as `long`, `Shape[]` or `DataType`. Java holds an array's
    # elements in a `List`, and a `DataType` as a tensor class.
    type: str = ""


class OutputField(NamedTuple):
    accessor: str
    list_name: str = ""  # For a list of outputs, its name in the op's definition.


class InputsField(NamedTuple):
    """A field of an op's `Inputs` class."""

    name: str
    getter: str  # `input`, `inputList`, or a method of the attribute inspector.
    key: str = ""  # The list's or the attribute's name in the op's definition.


class OpWiring(NamedTuple):
    op_type: str
    node_name: str  # The default name of the operation, which need not be its type.
    steps: list[Step]  # In Java's order, which puts the options last.
    defaults: dict[str, str]  # The tensor class that the shorter `create` passes for each parameter it lacks.
    outputs: list[OutputField]
    operand: str | None  # The accessor that `asOutput` repeats.
    iterable: str | None  # The accessor whose list the op iterates over.
    attribute_names: list[str]
    inputs_fields: list[InputsField]


class Choice(NamedTuple):
    """An interface whose `create` picks an op class of its package by whether any function is stateful."""

    functions: list[str]
    function_lists: list[str]
    stateful: str
    stateless: str


class Endpoint(NamedTuple):
    """The static method that a method of `Ops`, or of a group, calls with its scope and its arguments."""

    class_name: str
    method: str


@lru_cache(maxsize=4096)
def kind(class_name: str) -> str | None:
    """`op`, `choice` or `group` for a class that Java generates, and None for any other."""
    block = _records.block("wiring", class_name)
    return block[0] if block else None


def class_names(package: str) -> list[str]:
    """The simple names of a package's generated classes."""
    return _records.names("wiring", package)


@cache
def op(class_name: str) -> OpWiring:
    rows = _rows(class_name, "op")

    def of(*tags: str) -> list[list[str]]:
        return [row[1:] for row in rows if row[0] in tags]

    single = {row[0]: row[1] for row in rows if len(row) == 2}
    return OpWiring(
        op_type=single.get("type") or str(java_api.java_class(class_name).members("OP_NAME")[0].constant),
        node_name=single["node"],
        steps=[Step(*row) for row in rows if row[0] in ("input", "inputs", "controls", "attr", "option")],
        defaults={row[0]: row[1] for row in of("default")},
        outputs=[OutputField(*row) for row in of("output")],
        operand=single.get("operand"),
        iterable=single.get("iterable"),
        attribute_names=single.get("attributes", "").split(),
        inputs_fields=[InputsField(*row) for row in of("field")],
    )


def choice(class_name: str) -> Choice:
    *tests, (_, stateful, stateless) = _rows(class_name, "choice")
    functions = [name for tag, name in tests if tag == "function"]
    return Choice(functions, [name for tag, name in tests if tag == "functions"], stateful, stateless)


def endpoint_names(group_name: str) -> list[str]:
    return list(_endpoint_rows(group_name))


def endpoints(group_name: str, method: str) -> list[Endpoint]:
    """The target of each overload of a group's method, in the order in which `java_api` lists them."""
    rows = (row.split("\t") for row in _endpoint_rows(group_name).get(method, ()))
    return [Endpoint(_records.expanded(target), called) for _, target, called in rows]


@cache
def _endpoint_rows(group_name: str) -> dict[str, list[str]]:
    return _records.by_name(_lines(group_name, "group"))


def _rows(class_name: str, expected_kind: str) -> list[list[str]]:
    return [line.split("\t") for line in _lines(class_name, expected_kind)]


def _lines(class_name: str, expected_kind: str) -> list[str]:
    block = _records.block("wiring", class_name)
    if block is None or block[0] != expected_kind:
        raise LookupError(f"{class_name} is not a generated {expected_kind} class")
    return block[1]
