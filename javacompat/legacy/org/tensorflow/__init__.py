"""Tensors, graphs and sessions, as TensorFlow 1.15 has them."""

from typing import TYPE_CHECKING

from javacompat.java._exports import export_lazily as _export_lazily

if TYPE_CHECKING:
    from ._builder import ExecutionEnvironment as ExecutionEnvironment
    from ._builder import OperationBuilder as OperationBuilder
    from ._data_type import DataType as DataType
    from ._eager import EagerSession as EagerSession
    from ._graph import Graph as Graph
    from ._graph_operation import GraphOperation as GraphOperation
    from ._graph_operation import GraphOperationBuilder as GraphOperationBuilder
    from ._operand import Operand as Operand
    from ._operand import Output as Output
    from ._operation import Operation as Operation
    from ._saved_model_bundle import SavedModelBundle as SavedModelBundle
    from ._server import Server as Server
    from ._session import Session as Session
    from ._shape import Shape as Shape
    from ._status import TensorFlowException as TensorFlowException
    from ._tensor import Tensor as Tensor
    from ._tensorflow import TensorFlow as TensorFlow
    from ._tensors import Tensors as Tensors

_export_lazily(__name__)
