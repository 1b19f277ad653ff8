"""`GraphOperation` and its builder."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self

from javacompat.java._declare import internal, jint, overload
from javacompat.java.lang import IllegalStateException, IndexOutOfBoundsException
from javacompat.java.util import ArrayList, LinkedHashSet, List, Set
from javacompat.runtime.graph import Node, Port
from javacompat.runtime.invocation import Invocation
from javacompat.spec.attrs import Attr, Shape
from javacompat.spec.dtypes import REF_OFFSET
from javacompat.spec.status import invalid

from ._builder import CollectingBuilder
from ._operand import Operand, Output, output_array
from ._operation import AbstractOperation, Operation, index_range
from ._status import java_exceptions

if TYPE_CHECKING:
    from javacompat.java._arrays import JArray

    from ._attributes import OperationAttributeInspector
    from ._graph import Graph
    from .op import Scope
    from .types.family import TType


class GraphOperation(AbstractOperation):
    """A node of a `Graph`. It can be used until the graph is closed."""

    __slots__ = ("_graph", "_node")

    @internal
    def __init__(self, graph: Graph, node: Node) -> None:
        self._graph = graph
        self._node = node

    def name(self) -> str:
        return self._live_node().name

    def type(self) -> str:
        return self._live_node().op

    def device(self) -> str:
        return self._live_node().device

    def env(self) -> Graph:
        self._live_node()
        return self._graph

    def attributes(self) -> OperationAttributeInspector:
        from ._attributes import GraphOperationAttributeInspector

        return GraphOperationAttributeInspector(self)

    def numOutputs(self) -> jint:
        return len(self._live_node().shapes)

    def output(self, idx: jint) -> Output[Any]:
        if idx < 0:
            raise IndexOutOfBoundsException("Can't get output with index < 0.")
        if idx >= (count := self.numOutputs()):
            raise IndexOutOfBoundsException(
                f"Can't get output with index {idx}, this op only has {count} outputs."
            )
        return Output(self, idx)

    def numInputs(self) -> jint:
        return len(self._live_node().inputs)

    def input(self, idx: jint) -> Output[Any]:
        inputs = self._live_node().inputs
        if idx < 0:
            raise IndexOutOfBoundsException("Can't get input with index < 0.")
        if idx >= len(inputs):
            raise IndexOutOfBoundsException(
                f"Can't get input with index {idx}, this op only has {len(inputs)} inputs."
            )
        return output_of(self._graph, inputs[idx])

    def inputList(self, idx: jint, length: jint) -> JArray[Output[Any]]:
        return output_array([self.input(index) for index in index_range(idx, length)])

    def inputs(self) -> List[Operand[Any]]:
        return ArrayList([self.input(index) for index in range(self.numInputs())])

    @overload
    def numConsumers(self) -> jint:
        return len(self._readers())

    @overload
    def numConsumers(self, index: jint) -> jint:
        return len(self._readers(index))

    @overload
    def consumers(self) -> Set[GraphOperation]:
        return operation_set(self._graph, self._readers())

    @overload
    def consumers(self, index: jint) -> Set[GraphOperation]:
        return operation_set(self._graph, self._readers(index))

    def numControlInputs(self) -> jint:
        return len(self._live_node().controls)

    def controlInputs(self) -> Set[GraphOperation]:
        return operation_set(self._graph, self._live_node().controls)

    def numControlConsumers(self) -> jint:
        return len(self._live_node().control_consumers())

    def controlConsumers(self) -> Set[GraphOperation]:
        return operation_set(self._graph, self._live_node().control_consumers())

    def equals(self, o: object) -> bool:
        if o is self:
            return True
        return isinstance(o, GraphOperation) and o._graph is self._graph and o._node is self._live_node()

    def hashCode(self) -> jint:
        return hash(self._node) & 0x7FFF_FFFF

    def _readers(self, index: int | None = None) -> list[Node]:
        node = self._live_node()
        positions = range(len(node.shapes)) if index is None else [index]
        return [reader for position in positions for reader in Port(node, position).readers()]

    def _live_node(self) -> Node:
        self._graph._open_core()
        return self._node

    def _live_invocation(self) -> Invocation:
        return self._live_node().invocation

    def _port(self, index: int) -> Port:
        """`Graph.output(name)` makes an output without checking its index."""
        node = self._live_node()
        if not 0 <= index < len(node.shapes):
            raise IndexOutOfBoundsException(
                f"invalid output index ({index}) for an operation that has {len(node.shapes)} outputs"
            )
        return Port(node, index)

    def _type_number(self, index: int) -> int:
        port = self._port(index)
        return port.dtype + REF_OFFSET * port.is_ref

    def _shape(self, index: int) -> Shape:
        return self._port(index).shape

    def _tensor(self, index: int) -> TType:
        raise IllegalStateException("Graph tensors must be fetched by running a session")


class GraphOperationBuilder(CollectingBuilder):
    """Adds one node to a graph."""

    __slots__ = ("_contradicted", "_controls")
    _env: Graph

    @internal
    def __init__(self, graph: Graph, type: str, name: str, scope: Scope) -> None:
        super().__init__(graph, type, name, scope)
        self._controls: list[Node] = []
        self._contradicted: str | None = None

    def addControlInput(self, control: Operation) -> Self:
        node = self._env._own_node(control)
        self._check_open()
        self._controls.append(node)
        return self

    def build(self) -> GraphOperation:
        self._apply_scope()
        self._check_open()
        graph = self._env
        inputs = [list(map(port_of, arg)) if isinstance(arg, list) else port_of(arg) for arg in self._inputs]
        with java_exceptions:
            if self._contradicted is not None:
                raise invalid(
                    f"attribute '{self._contradicted}' of '{self._name}' was given two different values"
                )
            node = graph._open_core().create(
                self._type, self._name, inputs, self._attrs, self._controls, self._device
            )
        self._is_built = True
        if self._scope.isInit():
            graph._initializers.add(node, imported=False)
        return GraphOperation(graph, node)

    def _set(self, name: str, attr: Attr) -> Self:
        if self._attrs.get(name, attr) != attr:
            self._contradicted = name
        return super()._set(name, attr)

    def _check_open(self) -> None:
        self._env._open_core()
        super()._check_open()


def port_of(output: Output[Any]) -> Port:
    """For an output that is known to be a graph's."""
    operation = output._operation
    assert isinstance(operation, GraphOperation)
    return operation._port(output._index)


def output_of(graph: Graph, port: Port) -> Output[Any]:
    return Output(GraphOperation(graph, port.node), port.position)


def operation_set(graph: Graph, nodes: Iterable[Node]) -> Set[GraphOperation]:
    return LinkedHashSet([GraphOperation(graph, node) for node in nodes])
