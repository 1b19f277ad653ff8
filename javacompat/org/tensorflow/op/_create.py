"""Compiles an op class's `create` and its constructor from its wiring, as straight-line code.

An op object holds `operation`, and in the slots that `output_slot` names, what each accessor returns.
"""

from __future__ import annotations

from functools import cache
from typing import Any

from javacompat.java._arrays import array_class
from javacompat.java._names import python_name
from javacompat.java._primitives import JFloat, JLong
from javacompat.java._types import Array, parse_type
from javacompat.java.lang import NullPointerException
from javacompat.spec import java_api, wiring

from .._shared.dialect import Dialect, dialect_of
from .._shared.errors import not_null
from ._building import Function, compiled

_ELEMENT_CLASSES = {"ConcreteFunction": "org.tensorflow.ConcreteFunction", "String": "java.lang.String"}


def output_slot(accessor: str) -> str:
    return f"_output_{accessor}"


def option_slot(option: str) -> str:
    return f"_option_{option}"


def creator(cls: Any, overload: java_api.Member) -> Function:
    """The body of one overload of `create`. It takes arguments that are checked and converted."""
    return _creator(cls, tuple(overload.parameters), overload.varargs)


@cache
def _creator(cls: Any, java_parameters: tuple[str, ...], varargs: bool) -> Function:
    op, dialect = wiring.op(cls._binary_name_), dialect_of(cls._binary_name_)
    parameters = [python_name(name) for name in java_parameters]
    if varargs:
        parameters[-1] = "*options"
    defaults = {
        name: dialect.class_named(tensor_class)
        for name, tensor_class in op.defaults.items()
        if name not in java_parameters
    }
    lines = _direct_eager_call(op, dialect)
    lines += [f"_builder = {dialect.new_builder.format(op_type=op.op_type, node_name=op.node_name)}"]
    lines += [_builder_call(x, python_name(x.source), dialect) for x in op.steps if x.kind != "option"]
    if options := [step for step in op.steps if step.kind == "option"]:
        lines.append("for _given in options or ():")  # Some overloads take an array, which may be null.
        for step in options:
            value = f"_given.{option_slot(step.source)}"
            lines += [f"    if {value} is not None:", f"        {_builder_call(step, value, dialect)}"]
    lines += ["_op = _new(_cls)", "_initialise(_op, _builder.build())", "return _op"]
    return compiled(
        f"{cls.__name__}.create",
        parameters,
        lines,
        _cls=cls,
        _new=object.__new__,
        _type=type,
        _initialise=initialiser(cls),
        _dialect=dialect,
        _Scope=dialect.scope_class,
        _Output=dialect.output_class,
        _JLong=JLong,
        _JFloat=JFloat,
        _array=_array,
        _not_null=not_null,
        **defaults,
    )


def _direct_eager_call(op: wiring.OpWiring, dialect: Dialect) -> list[str]:
    """Lines that run an op of single inputs and outputs without a builder, which would triple its cost."""
    required = [step for step in op.steps if step.kind not in ("option", "controls")]
    has_options = any(step.kind == "option" for step in op.steps)
    is_plain = all(step.kind == "input" for step in required) and not any(x.list_name for x in op.outputs)
    if op.op_type in dialect.graph_only_ops or not is_plain:
        return []
    inputs = "".join(f"{python_name(step.source)}.asOutput(), " for step in required)
    arguments = f"{op.op_type!r}, scope._next_name({op.node_name!r}), {dialect.device}, ({inputs})"
    return [
        f"if _type(scope) is _Scope and scope._is_eager{' and not options' * has_options}:",
        "    _op = _new(_cls)",
        f"    _op.operation = _operation = scope._env._execute({arguments})",
        *(
            line
            for index, output in enumerate(op.outputs)
            for line in (
                f"    _op.{output_slot(output.accessor)} = _output = _new(_Output)",
                f"    _output._operation, _output._index = _operation, {index}",
            )
        ),
        "    return _op",
    ]


def _builder_call(step: wiring.Step, value: str, dialect: Dialect) -> str:
    if step.kind == "controls":
        return "_builder = scope.applyControlDependencies(_builder)"
    if step.kind == "input":
        return f"_builder.addInput({value}.asOutput())"
    if step.kind == "inputs":
        return f"_builder.addInputList(_dialect.as_outputs({value}))"
    if step.kind == "attr":
        value = f"_not_null({value}, {step.source!r})"
    # Each value gets the Java type that picks the same overload of `setAttr` as Java's call does.
    match step.type:
        case "long":
            value = f"_JLong({value})"
        case "float":
            value = f"_JFloat({value})"
        case "DataType":
            value = f"_dialect.data_type({value})"
        case "DataType[]":
            value = f"_dialect.data_types({value})"
        case array if array.endswith("[]"):
            element = array.removesuffix("[]")
            element_class = (_ELEMENT_CLASSES | {"Shape": dialect.shape_class_name}).get(element, element)
            value = f"_array({element!r}, {element_class!r}, {value})"
    return f"_builder.setAttr({step.attribute!r}, {value})"


def _array(element: str, element_class: str, values: list[Any]) -> Any:
    if any(value is None for value in values):
        raise NullPointerException(f"a list of {element} holds null")
    return _array_class(element_class)(values)


@cache
def _array_class(element_class: str) -> Any:
    return array_class(Array(parse_type(element_class)))


@cache
def initialiser(cls: Any) -> Function:
    """The body of the constructor from an `Operation`."""
    op, dialect = wiring.op(cls._binary_name_), dialect_of(cls._binary_name_)
    lines = [dialect.base_call.format(op_type=op.op_type), "index = 0"]
    for accessor, list_name in op.outputs:
        slot = f"self.{output_slot(accessor)}"
        if list_name:
            lines += [
                f"length = operation.outputListLength({list_name!r})",
                f"{slot} = _as_list(operation.outputList(index, length))",
                "index += length",
            ]
        else:
            lines += [f"{slot} = operation.output(index)", "index += 1"]
    return compiled(
        f"{cls.__name__}.__init__", ["self", "operation"], lines, _Base=dialect.base_class, _as_list=as_list
    )


def as_list(array: Any) -> Any:
    """The Java list in which an op holds a list of outputs or inputs."""
    from javacompat.java.util import Arrays

    return Arrays.asList(array)
