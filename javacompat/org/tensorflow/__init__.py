"""`org.tensorflow`: environments, operations and tensors."""

from typing import TYPE_CHECKING

from javacompat.java._exports import export_lazily as _export_lazily

if TYPE_CHECKING:
    from ._attributes import OperationAttributeInspector as OperationAttributeInspector
    from ._builder import OperationBuilder as OperationBuilder
    from ._concrete_function import ConcreteFunction as ConcreteFunction
    from ._device_spec import DeviceSpec as DeviceSpec
    from ._eager import EagerSession as EagerSession
    from ._environment import ExecutionEnvironment as ExecutionEnvironment
    from ._graph import Graph as Graph
    from ._graph_operation import GraphOperation as GraphOperation
    from ._graph_operation import GraphOperationBuilder as GraphOperationBuilder
    from ._operand import Operand as Operand
    from ._operand import Output as Output
    from ._operation import Operation as Operation
    from ._raw_tensor import RawTensor as RawTensor
    from ._raw_tensor import TensorMapper as TensorMapper
    from ._result import Result as Result
    from ._saved_model_bundle import SavedModelBundle as SavedModelBundle
    from ._server import Server as Server
    from ._session import Session as Session
    from ._session_function import SessionFunction as SessionFunction
    from ._signature import Signature as Signature
    from ._sparse_tensor import SparseTensor as SparseTensor
    from ._tensor import Tensor as Tensor
    from ._tensor_function import TensorFunction as TensorFunction
    from ._tensorflow import TensorFlow as TensorFlow

_export_lazily(__name__)
