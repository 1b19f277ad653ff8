"""`ConcreteFunction`."""

from __future__ import annotations

import weakref
from typing import TYPE_CHECKING, Any

from javacompat.java._declare import FunctionOf, MapOf, internal, overload
from javacompat.java._text import string_of
from javacompat.java.lang import (
    AutoCloseable,
    IllegalArgumentException,
    IllegalStateException,
    NullPointerException,
)
from javacompat.java.util import ArrayList, Map
from javacompat.java.util._views import UnmodifiableMap
from javacompat.runtime.function_def import function_from_graph
from javacompat.runtime.library import Function, Library, functions_in
from javacompat.spec.op_defs import is_registered, op_def
from javacompat.spec.status import OpError

from ._graph import Graph
from ._graph_operation import port_of
from ._operand import Operand
from ._result import Result
from ._signature import Signature
from ._status import java_exceptions
from ._tensor import Tensor
from ._tensor_function import TensorFunction
from .op import Ops, Scope
from .op.core import PartitionedCall
from .proto import TensorInfo, TensorShapeProto
from .proto._view import wrap
from .types._registry import class_of_dtype
from .types.family import TType

if TYPE_CHECKING:
    from ._session import Session
    from .proto import FunctionDef

_PLACEHOLDERS = ("Placeholder", "PlaceholderWithDefault")


class ConcreteFunction(AutoCloseable, TensorFunction):
    """A copy of a part of a graph, to call eagerly or from any graph. It outlives the graph it came from."""

    @internal
    def __init__(self, signature: Signature, function: Function, library: Library) -> None:
        self._signature = signature
        self._function = function
        self._with_callees = library.closure(function)
        self._is_closed = False
        self._attached_to: weakref.WeakSet[Library] = weakref.WeakSet()
        for caller in self._with_callees:
            _check_callees(caller, library)

    @overload
    @staticmethod
    def create(functionBuilder: FunctionOf[Ops, Signature]) -> ConcreteFunction:
        with Graph() as graph:
            if (signature := functionBuilder(Ops.create(graph))) is None:
                raise NullPointerException("the function builder returned null instead of a Signature")
            return _of_graph(signature, graph)

    @overload
    @staticmethod
    def create(signature: Signature, graph: Graph) -> ConcreteFunction:
        return _of_graph(signature, graph)

    @overload
    @staticmethod
    def create(signature: Signature, session: Session) -> ConcreteFunction:
        """Of the session's graph. The values of its variables are not copied."""
        return _of_graph(signature, session.graph())

    def signature(self) -> Signature:
        return self._signature

    def getDefinedName(self) -> str:
        """Its name in a graph's library: the signature's key, and a hash of the body."""
        self._check_open()
        return self._function.name

    def getFunctionDef(self) -> FunctionDef:
        return wrap(self._function.definition)  # type: ignore[no-any-return]

    def isStateful(self) -> bool:
        definition = self._function.definition
        ops = filter(is_registered, {node.op for node in definition.node_def})
        return definition.signature.is_stateful or any(op_def(op).is_stateful for op in ops)

    def close(self) -> None:
        """Graphs and eager sessions that have the function keep it."""
        self._is_closed = True

    def toString(self) -> str:
        return self._signature.toString()

    @overload
    def call(self, arguments: MapOf[str, Tensor]) -> Result:
        """Runs in the default eager session."""
        tf = Ops.create()
        outputs = self._call(tf.scope(), {name: tf.constantOf(TType @ x) for name, x in arguments.items()})
        return Result(list(outputs), [output.asTensor() for output in outputs.values()], None)

    if TYPE_CHECKING:  # Inherited.

        @overload
        def call(self, tensor: Tensor) -> Tensor: ...

    @overload
    def call(self, scope: Scope, arguments: MapOf[str, Operand[Any]]) -> Map[str, Operand[Any]]:
        return UnmodifiableMap(self._call(scope, arguments))

    @overload
    def call(self, scope: Scope, argument: Operand[Any]) -> Operand[Any]:
        """For a function of one input and one output."""
        signature = self._signature
        subject = f"Function [{signature.methodName() or ''}]"
        if len(signature._inputs) != 1:
            raise IllegalArgumentException(f"{subject} requires multiple inputs")
        if len(signature._outputs) != 1:
            raise IllegalArgumentException(f"{subject} has multiple outputs")
        (output,) = self._call(scope, dict.fromkeys(signature._inputs, argument)).values()
        return output

    @overload
    def call(self, tf: Ops, arguments: MapOf[str, Operand[Any]]) -> Map[str, Operand[Any]]:
        return UnmodifiableMap(self._call(tf.scope(), arguments))

    @overload
    def call(self, tf: Ops, argument: Operand[Any]) -> Operand[Any]:
        return tf.call(self, argument)

    def _call(self, scope: Scope, arguments: MapOf[str, Operand[Any]]) -> dict[str, Operand[Any]]:
        for name in self._signature._inputs:
            if name not in arguments:
                raise IllegalArgumentException(
                    f'Function {string_of(self._signature.methodName())} has parameter "{name}", '
                    "but no argument was passed for it."
                )
            if arguments[name] is None:
                raise IllegalArgumentException(
                    f'Can\'t pass null as an argument to a function.  Argument "{name}" was null.'
                )
        inputs = [arguments[name] for name in self._signature._inputs]
        outputs = PartitionedCall.create(scope, inputs, self._output_classes(), self).output()
        return dict(zip(self._signature._outputs, outputs, strict=True))

    def _output_classes(self) -> list[Any]:
        return [class_of_dtype(result.type) for result in self._function.definition.signature.output_arg]

    def _check_open(self) -> None:
        if self._is_closed:
            raise IllegalStateException("Function has been closed")

    def _add_to(self, library: Library) -> None:
        self._check_open()
        if library not in self._attached_to:
            with java_exceptions:
                library.add(self._with_callees)
            self._attached_to.add(library)


def _check_callees(caller: Function, library: Library) -> None:
    """A missing name that is a node's op may be a custom op, and fails only when it is run."""
    if missing := {name for name in caller.callees if name not in library.functions}:
        for node in caller.definition.node_def:
            for name in filter(missing.__contains__, functions_in(node.attr)):
                raise IllegalStateException(f"Function {name} is required, but not present in graph.")


def from_library(function: Function, library: Library) -> ConcreteFunction:
    """With a signature of the names and types that the definition has."""
    builder = Signature.builder(function.name)
    unknown = TensorShapeProto.newBuilder().setUnknownRank(True).build()
    definition = function.definition.signature
    for arguments, add in ((definition.input_arg, builder._input), (definition.output_arg, builder._output)):
        for argument in arguments:
            info = TensorInfo.newBuilder().setName(argument.name).setDtypeValue(argument.type)
            add(argument.name, info.setTensorShape(unknown).build())
    return ConcreteFunction(builder.build(), function, library)


def _of_graph(signature: Signature, graph: Graph) -> ConcreteFunction:
    library = graph._open_core().library
    inputs, outputs = (
        [TensorFunction.validateDescription(each, graph, name, role) for name, each in descriptions.items()]
        for role, descriptions in (("Input", signature._inputs), ("Output", signature._outputs))
    )
    given = {operand.op() for operand in inputs}
    body = [operation for operation in graph.completeSubgraph(inputs, outputs) if operation not in given]
    for operation in body:
        if operation.type() in _PLACEHOLDERS:
            raise IllegalArgumentException(
                f"Can't calculate outputs ({ArrayList(outputs)}) from inputs ({ArrayList(inputs)}), "
                f'they also depend on "{operation}"'
            )
    try:
        definition = function_from_graph(
            signature.key(),
            [operation._node for operation in body],
            [port_of(operand.asOutput()) for operand in inputs],
            [port_of(operand.asOutput()) for operand in outputs],
            description=signature.methodName() or f"Method {signature.key()}",
            hashed=True,
        )
    except OpError as error:  # Java uses the missing function before it looks at the status.
        raise NullPointerException(error.message) from None
    written = zip(definition.node_def, body, strict=True)  # A node may have another name in the function.
    lines = {proto.name: operation._node.line for proto, operation in written if operation._node.line}
    function = ConcreteFunction(signature, Function(definition, lines), library)
    function._output_classes()  # Java refuses a result that has no tensor class.
    return function
