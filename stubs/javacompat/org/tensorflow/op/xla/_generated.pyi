# Written by scripts/generate.py.
# Java allows what these checks forbid: overloads that overlap, or mix static and instance methods.
# mypy: disable-error-code="misc, overload-cannot-match, overload-overlap, override"
from javacompat import JArray as _JArray
from javacompat import JFloat as _JFloat
from javacompat import JLong as _JLong
from javacompat.java._declare import ArrayOf as _ArrayOf
from javacompat.java._declare import ClassOf as _ClassOf
from javacompat.java._declare import IterableOf as _IterableOf
from javacompat.java._declare import ListOf as _ListOf
from javacompat.java.lang import Iterable as _Iterable
from javacompat.java.lang import Object as _Object
from javacompat.java.util import Iterator as _Iterator
from javacompat.java.util import List as _List
from javacompat.org.tensorflow import ConcreteFunction as _ConcreteFunction
from javacompat.org.tensorflow import GraphOperation as _GraphOperation
from javacompat.org.tensorflow import Operand as _Operand
from javacompat.org.tensorflow import Operation as _Operation
from javacompat.org.tensorflow import Output as _Output
from javacompat.org.tensorflow.ndarray import Shape as _Shape
from javacompat.org.tensorflow.op import RawOp as _RawOp
from javacompat.org.tensorflow.op import RawOpInputs as _RawOpInputs
from javacompat.org.tensorflow.op import Scope as _Scope
from javacompat.org.tensorflow.proto import DataType as _DataType
from javacompat.org.tensorflow.types import TFloat32 as _TFloat32
from javacompat.org.tensorflow.types import TInt32 as _TInt32
from javacompat.org.tensorflow.types.family import TType as _TType
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import overload as _overload
from typing_extensions import TypeVar as _TypeVar

_T_TType = _TypeVar("_T_TType", bound=_TType)
_T_TType_co = _TypeVar("_T_TType_co", bound=_TType, covariant=True, default=_Any)
_T_TType_nested_co = _TypeVar("_T_TType_nested_co", bound=_TType, covariant=True, default=_Any)

class AssignVariableConcatND(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, resource: _Operand[_TType], inputs: _IterableOf[_Operand[_TType]], numConcats: _ListOf[int], *options: AssignVariableConcatND.Options) -> AssignVariableConcatND: ...
    @_overload
    @staticmethod
    def paddings(paddings: _ListOf[int]) -> AssignVariableConcatND.Options: ...
    @_overload
    @staticmethod
    def paddings(*paddings: int | _ArrayOf[int]) -> AssignVariableConcatND.Options: ...
    class Options(_Object):
        @_overload
        def paddings(self, paddings: _ListOf[int]) -> AssignVariableConcatND.Options: ...
        @_overload
        def paddings(self, *paddings: int | _ArrayOf[int]) -> AssignVariableConcatND.Options: ...
    class Inputs(_RawOpInputs[AssignVariableConcatND]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        inputs: _Iterable[_Operand[_TType]]
        numConcats: _JArray[_JLong]
        paddings: _JArray[_JLong]
        resource: _Operand[_TType]

class ConcatND(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, inputs: _IterableOf[_Operand[_T_TType]], numConcats: _ListOf[int], *options: ConcatND.Options) -> ConcatND[_T_TType]: ...
    def output(self) -> _Output[_T_TType_co]: ...
    @_overload
    @staticmethod
    def paddings(paddings: _ListOf[int]) -> ConcatND.Options: ...
    @_overload
    @staticmethod
    def paddings(*paddings: int | _ArrayOf[int]) -> ConcatND.Options: ...
    class Options(_Object):
        @_overload
        def paddings(self, paddings: _ListOf[int]) -> ConcatND.Options: ...
        @_overload
        def paddings(self, *paddings: int | _ArrayOf[int]) -> ConcatND.Options: ...
    class Inputs(_RawOpInputs[ConcatND[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        inputs: _Iterable[_Operand[_T_TType_nested_co]]
        numConcats: _JArray[_JLong]
        paddings: _JArray[_JLong]

class ReadVariableSplitND(_RawOp, _Iterable[_Operand[_T_TType_co]]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, resource: _Operand[_TType], T: _ClassOf[_T_TType], N: int, numSplits: _ListOf[int], *options: ReadVariableSplitND.Options) -> ReadVariableSplitND[_T_TType]: ...
    def iterator(self) -> _Iterator[_Operand[_T_TType_co]]: ...
    def outputs(self) -> _List[_Output[_T_TType_co]]: ...
    @_overload
    @staticmethod
    def paddings(paddings: _ListOf[int]) -> ReadVariableSplitND.Options: ...
    @_overload
    @staticmethod
    def paddings(*paddings: int | _ArrayOf[int]) -> ReadVariableSplitND.Options: ...
    class Options(_Object):
        @_overload
        def paddings(self, paddings: _ListOf[int]) -> ReadVariableSplitND.Options: ...
        @_overload
        def paddings(self, *paddings: int | _ArrayOf[int]) -> ReadVariableSplitND.Options: ...
    class Inputs(_RawOpInputs[ReadVariableSplitND[_Any]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        numSplits: _JArray[_JLong]
        paddings: _JArray[_JLong]
        resource: _Operand[_TType]

class SplitND(_RawOp, _Iterable[_Operand[_T_TType_co]]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, input: _Operand[_T_TType], N: int, numSplits: _ListOf[int], *options: SplitND.Options) -> SplitND[_T_TType]: ...
    def iterator(self) -> _Iterator[_Operand[_T_TType_co]]: ...
    def outputs(self) -> _List[_Output[_T_TType_co]]: ...
    @_overload
    @staticmethod
    def paddings(paddings: _ListOf[int]) -> SplitND.Options: ...
    @_overload
    @staticmethod
    def paddings(*paddings: int | _ArrayOf[int]) -> SplitND.Options: ...
    class Options(_Object):
        @_overload
        def paddings(self, paddings: _ListOf[int]) -> SplitND.Options: ...
        @_overload
        def paddings(self, *paddings: int | _ArrayOf[int]) -> SplitND.Options: ...
    class Inputs(_RawOpInputs[SplitND[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        input: _Operand[_T_TType_nested_co]
        numSplits: _JArray[_JLong]
        paddings: _JArray[_JLong]

class XlaHostCompute(_RawOp, _Iterable[_Operand[_TType]]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def costEstimateNs(costEstimateNs: int) -> XlaHostCompute.Options: ...
    @staticmethod
    def create(scope: _Scope, inputs: _IterableOf[_Operand[_Any]], Toutputs: _ListOf[_ClassOf[_TType]], ancestors: _ListOf[str], shapes: _ListOf[_Shape], shapeInferenceGraph: _ConcreteFunction, key: str, *options: XlaHostCompute.Options) -> XlaHostCompute: ...
    def iterator(self) -> _Iterator[_Operand[_TType]]: ...
    def outputs(self) -> _List[_Output[_Any]]: ...
    @staticmethod
    def recvKey(recvKey: str) -> XlaHostCompute.Options: ...
    @staticmethod
    def sendKey(sendKey: str) -> XlaHostCompute.Options: ...
    @staticmethod
    def tpuCore(tpuCore: int) -> XlaHostCompute.Options: ...
    class Options(_Object):
        def costEstimateNs(self, costEstimateNs: int) -> XlaHostCompute.Options: ...
        def recvKey(self, recvKey: str) -> XlaHostCompute.Options: ...
        def sendKey(self, sendKey: str) -> XlaHostCompute.Options: ...
        def tpuCore(self, tpuCore: int) -> XlaHostCompute.Options: ...
    class Inputs(_RawOpInputs[XlaHostCompute]):
        def __init__(self, op: _GraphOperation) -> None: ...
        Tinputs: _JArray[_DataType]
        Toutputs: _JArray[_DataType]
        ancestors: _JArray[str]
        costEstimateNs: _JLong
        inputs: _Iterable[_Operand[_Any]]
        key: str
        recvKey: str
        sendKey: str
        shapes: _JArray[_Shape]
        tpuCore: _JLong

class XlaRecvFromHost(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, Toutput: _ClassOf[_T_TType], shape: _Shape, key: str) -> XlaRecvFromHost[_T_TType]: ...
    def output(self) -> _Output[_T_TType_co]: ...
    class Inputs(_RawOpInputs[XlaRecvFromHost[_Any]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        Toutput: _DataType
        key: str
        shape: _Shape

class XlaRecvTPUEmbeddingActivations(_RawOp, _Iterable[_Operand[_TFloat32]]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, deduplicationData: _Operand[_TType], numTables: int, config: str, embeddingPartitions: str, hbmBuffersConfig: str, tpuTopology: str) -> XlaRecvTPUEmbeddingActivations: ...
    def iterator(self) -> _Iterator[_Operand[_TFloat32]]: ...
    def outputs(self) -> _List[_Output[_TFloat32]]: ...
    class Inputs(_RawOpInputs[XlaRecvTPUEmbeddingActivations]):
        def __init__(self, op: _GraphOperation) -> None: ...
        config: str
        deduplicationData: _Operand[_TType]
        embeddingPartitions: str
        hbmBuffersConfig: str
        tpuTopology: str

class XlaRecvTPUEmbeddingDeduplicationData(_RawOp, _Operand[_TType]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_TType]: ...
    @staticmethod
    def create(scope: _Scope, config: str, embeddingPartitions: str, hbmBuffersConfig: str, tpuTopology: str) -> XlaRecvTPUEmbeddingDeduplicationData: ...
    def output(self) -> _Output[_TType]: ...
    class Inputs(_RawOpInputs[XlaRecvTPUEmbeddingDeduplicationData]):
        def __init__(self, op: _GraphOperation) -> None: ...
        config: str
        embeddingPartitions: str
        hbmBuffersConfig: str
        tpuTopology: str

class XlaSendTPUEmbeddingGradients(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    @staticmethod
    def NumLearningRateTags(NumLearningRateTags: int) -> XlaSendTPUEmbeddingGradients.Options: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, gradients: _IterableOf[_Operand[_TFloat32]], learningRates: _IterableOf[_Operand[_TFloat32]], deduplicationData: _Operand[_TType], config: str, embeddingPartitions: str, hbmBuffersConfig: str, tpuTopology: str, *options: XlaSendTPUEmbeddingGradients.Options) -> XlaSendTPUEmbeddingGradients: ...
    class Options(_Object):
        def NumLearningRateTags(self, NumLearningRateTags: int) -> XlaSendTPUEmbeddingGradients.Options: ...
    class Inputs(_RawOpInputs[XlaSendTPUEmbeddingGradients]):
        def __init__(self, op: _GraphOperation) -> None: ...
        config: str
        deduplicationData: _Operand[_TType]
        embeddingPartitions: str
        gradients: _Iterable[_Operand[_TFloat32]]
        hbmBuffersConfig: str
        learningRates: _Iterable[_Operand[_TFloat32]]
        tpuTopology: str

class XlaSendToHost(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, input: _Operand[_TType], key: str) -> XlaSendToHost: ...
    class Inputs(_RawOpInputs[XlaSendToHost]):
        def __init__(self, op: _GraphOperation) -> None: ...
        Tinput: _DataType
        input: _Operand[_TType]
        key: str

class XlaSparseCoreAdagrad(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, indices: _Operand[_TInt32], gradient: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], accumulator: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], featureWidth: int) -> XlaSparseCoreAdagrad: ...
    def updatedAccumulator(self) -> _Output[_TFloat32]: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    class Inputs(_RawOpInputs[XlaSparseCoreAdagrad]):
        def __init__(self, op: _GraphOperation) -> None: ...
        accumulator: _Operand[_TFloat32]
        embeddingTable: _Operand[_TFloat32]
        featureWidth: _JLong
        gradient: _Operand[_TFloat32]
        indices: _Operand[_TInt32]
        learningRate: _Operand[_TFloat32]

class XlaSparseCoreAdagradMomentum(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, indices: _Operand[_TInt32], gradient: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], beta1: _Operand[_TFloat32], epsilon: _Operand[_TFloat32], accumulator: _Operand[_TFloat32], momentum: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], featureWidth: int, useNesterov: bool, beta2: float, exponent: float) -> XlaSparseCoreAdagradMomentum: ...
    def updatedAccumulator(self) -> _Output[_TFloat32]: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    def updatedMomentum(self) -> _Output[_TFloat32]: ...
    class Inputs(_RawOpInputs[XlaSparseCoreAdagradMomentum]):
        def __init__(self, op: _GraphOperation) -> None: ...
        accumulator: _Operand[_TFloat32]
        beta1: _Operand[_TFloat32]
        beta2: _JFloat
        embeddingTable: _Operand[_TFloat32]
        epsilon: _Operand[_TFloat32]
        exponent: _JFloat
        featureWidth: _JLong
        gradient: _Operand[_TFloat32]
        indices: _Operand[_TInt32]
        learningRate: _Operand[_TFloat32]
        momentum: _Operand[_TFloat32]
        useNesterov: bool

class XlaSparseCoreAdam(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, embeddingTable: _Operand[_TFloat32], indices: _Operand[_TInt32], gradient: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], momentum: _Operand[_TFloat32], velocity: _Operand[_TFloat32], beta1: _Operand[_TFloat32], beta2: _Operand[_TFloat32], epsilon: _Operand[_TFloat32], featureWidth: int, useSumInsideSqrt: bool) -> XlaSparseCoreAdam: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    def updatedMomentum(self) -> _Output[_TFloat32]: ...
    def updatedVelocity(self) -> _Output[_TFloat32]: ...
    class Inputs(_RawOpInputs[XlaSparseCoreAdam]):
        def __init__(self, op: _GraphOperation) -> None: ...
        beta1: _Operand[_TFloat32]
        beta2: _Operand[_TFloat32]
        embeddingTable: _Operand[_TFloat32]
        epsilon: _Operand[_TFloat32]
        featureWidth: _JLong
        gradient: _Operand[_TFloat32]
        indices: _Operand[_TInt32]
        learningRate: _Operand[_TFloat32]
        momentum: _Operand[_TFloat32]
        useSumInsideSqrt: bool
        velocity: _Operand[_TFloat32]

class XlaSparseCoreFtrl(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, embeddingTable: _Operand[_TFloat32], accumulator: _Operand[_TFloat32], linear: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], indices: _Operand[_TInt32], gradient: _Operand[_TFloat32], beta: _Operand[_TFloat32], learningRatePower: _Operand[_TFloat32], l2RegularizationStrength: _Operand[_TFloat32], featureWidth: int, multiplyLinearByLearningRate: bool, l1RegularizationStrength: float) -> XlaSparseCoreFtrl: ...
    def updatedAccumulator(self) -> _Output[_TFloat32]: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    def updatedLinear(self) -> _Output[_TFloat32]: ...
    class Inputs(_RawOpInputs[XlaSparseCoreFtrl]):
        def __init__(self, op: _GraphOperation) -> None: ...
        accumulator: _Operand[_TFloat32]
        beta: _Operand[_TFloat32]
        embeddingTable: _Operand[_TFloat32]
        featureWidth: _JLong
        gradient: _Operand[_TFloat32]
        indices: _Operand[_TInt32]
        l1RegularizationStrength: _JFloat
        l2RegularizationStrength: _Operand[_TFloat32]
        learningRate: _Operand[_TFloat32]
        learningRatePower: _Operand[_TFloat32]
        linear: _Operand[_TFloat32]
        multiplyLinearByLearningRate: bool

class XlaSparseCoreSgd(_RawOp, _Operand[_TFloat32]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_TFloat32]: ...
    @staticmethod
    def create(scope: _Scope, indices: _Operand[_TInt32], gradient: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], featureWidth: int) -> XlaSparseCoreSgd: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    class Inputs(_RawOpInputs[XlaSparseCoreSgd]):
        def __init__(self, op: _GraphOperation) -> None: ...
        embeddingTable: _Operand[_TFloat32]
        featureWidth: _JLong
        gradient: _Operand[_TFloat32]
        indices: _Operand[_TInt32]
        learningRate: _Operand[_TFloat32]

class XlaSparseDenseMatmul(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def activations(self) -> _Output[_TFloat32]: ...
    @staticmethod
    def create(scope: _Scope, rowIds: _Operand[_TInt32], colIds: _Operand[_TType], values: _Operand[_TFloat32], offsets: _Operand[_TType], embeddingTable: _Operand[_TFloat32], maxIdsPerPartition: int, maxUniqueIdsPerPartition: int, inputSize: int) -> XlaSparseDenseMatmul: ...
    def rowPointers(self) -> _Output[_TInt32]: ...
    def sortedEmbeddingIds(self) -> _Output[_TInt32]: ...
    def sortedGains(self) -> _Output[_TFloat32]: ...
    def sortedSampleIds(self) -> _Output[_TInt32]: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmul]):
        def __init__(self, op: _GraphOperation) -> None: ...
        colIds: _Operand[_TType]
        embeddingTable: _Operand[_TFloat32]
        inputSize: _JLong
        maxIdsPerPartition: _JLong
        maxUniqueIdsPerPartition: _JLong
        offsets: _Operand[_TType]
        rowIds: _Operand[_TInt32]
        values: _Operand[_TFloat32]

class XlaSparseDenseMatmulGradWithAdagradAndCsrInput(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def clipWeightMax(clipWeightMax: float) -> XlaSparseDenseMatmulGradWithAdagradAndCsrInput.Options: ...
    @staticmethod
    def clipWeightMin(clipWeightMin: float) -> XlaSparseDenseMatmulGradWithAdagradAndCsrInput.Options: ...
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], activationGradients: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], accumulator: _Operand[_TFloat32], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], tableName: str, *options: XlaSparseDenseMatmulGradWithAdagradAndCsrInput.Options) -> XlaSparseDenseMatmulGradWithAdagradAndCsrInput: ...
    def updatedAccumulator(self) -> _Output[_TFloat32]: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    class Options(_Object):
        def clipWeightMax(self, clipWeightMax: float) -> XlaSparseDenseMatmulGradWithAdagradAndCsrInput.Options: ...
        def clipWeightMin(self, clipWeightMin: float) -> XlaSparseDenseMatmulGradWithAdagradAndCsrInput.Options: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulGradWithAdagradAndCsrInput]):
        def __init__(self, op: _GraphOperation) -> None: ...
        accumulator: _Operand[_TFloat32]
        activationGradients: _Operand[_TFloat32]
        clipWeightMax: _JFloat
        clipWeightMin: _JFloat
        embeddingTable: _Operand[_TFloat32]
        learningRate: _Operand[_TFloat32]
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str

class XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def clipWeightMax(clipWeightMax: float) -> XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize.Options: ...
    @staticmethod
    def clipWeightMin(clipWeightMin: float) -> XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize.Options: ...
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], activationGradients: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], accumulator: _Operand[_TFloat32], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], maxIdsPerSparseCore: int, maxUniqueIdsPerSparseCore: int, tableName: str, *options: XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize.Options) -> XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize: ...
    def updatedAccumulator(self) -> _Output[_TFloat32]: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    class Options(_Object):
        def clipWeightMax(self, clipWeightMax: float) -> XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize.Options: ...
        def clipWeightMin(self, clipWeightMin: float) -> XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize.Options: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize]):
        def __init__(self, op: _GraphOperation) -> None: ...
        accumulator: _Operand[_TFloat32]
        activationGradients: _Operand[_TFloat32]
        clipWeightMax: _JFloat
        clipWeightMin: _JFloat
        embeddingTable: _Operand[_TFloat32]
        learningRate: _Operand[_TFloat32]
        maxIdsPerSparseCore: _JLong
        maxUniqueIdsPerSparseCore: _JLong
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str

class XlaSparseDenseMatmulGradWithAdagradMomentumAndCsrInput(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def clipWeightMax(clipWeightMax: float) -> XlaSparseDenseMatmulGradWithAdagradMomentumAndCsrInput.Options: ...
    @staticmethod
    def clipWeightMin(clipWeightMin: float) -> XlaSparseDenseMatmulGradWithAdagradMomentumAndCsrInput.Options: ...
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], activationGradients: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], accumulator: _Operand[_TFloat32], momenta: _Operand[_TFloat32], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], useNesterov: bool, exponent: float, beta1: float, beta2: float, epsilon: float, tableName: str, *options: XlaSparseDenseMatmulGradWithAdagradMomentumAndCsrInput.Options) -> XlaSparseDenseMatmulGradWithAdagradMomentumAndCsrInput: ...
    def updatedAccumulator(self) -> _Output[_TFloat32]: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    def updatedMomenta(self) -> _Output[_TFloat32]: ...
    class Options(_Object):
        def clipWeightMax(self, clipWeightMax: float) -> XlaSparseDenseMatmulGradWithAdagradMomentumAndCsrInput.Options: ...
        def clipWeightMin(self, clipWeightMin: float) -> XlaSparseDenseMatmulGradWithAdagradMomentumAndCsrInput.Options: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulGradWithAdagradMomentumAndCsrInput]):
        def __init__(self, op: _GraphOperation) -> None: ...
        accumulator: _Operand[_TFloat32]
        activationGradients: _Operand[_TFloat32]
        beta1: _JFloat
        beta2: _JFloat
        clipWeightMax: _JFloat
        clipWeightMin: _JFloat
        embeddingTable: _Operand[_TFloat32]
        epsilon: _JFloat
        exponent: _JFloat
        learningRate: _Operand[_TFloat32]
        momenta: _Operand[_TFloat32]
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str
        useNesterov: bool

class XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def clipWeightMax(clipWeightMax: float) -> XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize.Options: ...
    @staticmethod
    def clipWeightMin(clipWeightMin: float) -> XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize.Options: ...
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], activationGradients: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], accumulator: _Operand[_TFloat32], momenta: _Operand[_TFloat32], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], useNesterov: bool, exponent: float, beta1: float, beta2: float, epsilon: float, maxIdsPerSparseCore: int, maxUniqueIdsPerSparseCore: int, tableName: str, *options: XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize.Options) -> XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize: ...
    def updatedAccumulator(self) -> _Output[_TFloat32]: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    def updatedMomenta(self) -> _Output[_TFloat32]: ...
    class Options(_Object):
        def clipWeightMax(self, clipWeightMax: float) -> XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize.Options: ...
        def clipWeightMin(self, clipWeightMin: float) -> XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize.Options: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize]):
        def __init__(self, op: _GraphOperation) -> None: ...
        accumulator: _Operand[_TFloat32]
        activationGradients: _Operand[_TFloat32]
        beta1: _JFloat
        beta2: _JFloat
        clipWeightMax: _JFloat
        clipWeightMin: _JFloat
        embeddingTable: _Operand[_TFloat32]
        epsilon: _JFloat
        exponent: _JFloat
        learningRate: _Operand[_TFloat32]
        maxIdsPerSparseCore: _JLong
        maxUniqueIdsPerSparseCore: _JLong
        momenta: _Operand[_TFloat32]
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str
        useNesterov: bool

class XlaSparseDenseMatmulGradWithAdamAndCsrInput(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def clipWeightMax(clipWeightMax: float) -> XlaSparseDenseMatmulGradWithAdamAndCsrInput.Options: ...
    @staticmethod
    def clipWeightMin(clipWeightMin: float) -> XlaSparseDenseMatmulGradWithAdamAndCsrInput.Options: ...
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], activationGradients: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], momenta: _Operand[_TFloat32], velocity: _Operand[_TFloat32], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], useSumInsideSqrt: bool, beta1: float, beta2: float, epsilon: float, tableName: str, *options: XlaSparseDenseMatmulGradWithAdamAndCsrInput.Options) -> XlaSparseDenseMatmulGradWithAdamAndCsrInput: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    def updatedMomenta(self) -> _Output[_TFloat32]: ...
    def updatedVelocity(self) -> _Output[_TFloat32]: ...
    class Options(_Object):
        def clipWeightMax(self, clipWeightMax: float) -> XlaSparseDenseMatmulGradWithAdamAndCsrInput.Options: ...
        def clipWeightMin(self, clipWeightMin: float) -> XlaSparseDenseMatmulGradWithAdamAndCsrInput.Options: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulGradWithAdamAndCsrInput]):
        def __init__(self, op: _GraphOperation) -> None: ...
        activationGradients: _Operand[_TFloat32]
        beta1: _JFloat
        beta2: _JFloat
        clipWeightMax: _JFloat
        clipWeightMin: _JFloat
        embeddingTable: _Operand[_TFloat32]
        epsilon: _JFloat
        learningRate: _Operand[_TFloat32]
        momenta: _Operand[_TFloat32]
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str
        useSumInsideSqrt: bool
        velocity: _Operand[_TFloat32]

class XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def clipWeightMax(clipWeightMax: float) -> XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize.Options: ...
    @staticmethod
    def clipWeightMin(clipWeightMin: float) -> XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize.Options: ...
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], activationGradients: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], momenta: _Operand[_TFloat32], velocity: _Operand[_TFloat32], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], useSumInsideSqrt: bool, beta1: float, beta2: float, epsilon: float, maxIdsPerSparseCore: int, maxUniqueIdsPerSparseCore: int, tableName: str, *options: XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize.Options) -> XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    def updatedMomenta(self) -> _Output[_TFloat32]: ...
    def updatedVelocity(self) -> _Output[_TFloat32]: ...
    class Options(_Object):
        def clipWeightMax(self, clipWeightMax: float) -> XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize.Options: ...
        def clipWeightMin(self, clipWeightMin: float) -> XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize.Options: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize]):
        def __init__(self, op: _GraphOperation) -> None: ...
        activationGradients: _Operand[_TFloat32]
        beta1: _JFloat
        beta2: _JFloat
        clipWeightMax: _JFloat
        clipWeightMin: _JFloat
        embeddingTable: _Operand[_TFloat32]
        epsilon: _JFloat
        learningRate: _Operand[_TFloat32]
        maxIdsPerSparseCore: _JLong
        maxUniqueIdsPerSparseCore: _JLong
        momenta: _Operand[_TFloat32]
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str
        useSumInsideSqrt: bool
        velocity: _Operand[_TFloat32]

class XlaSparseDenseMatmulGradWithCsrInput(_RawOp, _Iterable[_Operand[_TFloat32]]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], activationGradients: _Operand[_TFloat32], tables: _IterableOf[_Operand[_TFloat32]], hyperparameters: _IterableOf[_Operand[_TFloat32]], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], customComputation: _ConcreteFunction, tableName: str) -> XlaSparseDenseMatmulGradWithCsrInput: ...
    def iterator(self) -> _Iterator[_Operand[_TFloat32]]: ...
    def updatedTables(self) -> _List[_Output[_TFloat32]]: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulGradWithCsrInput]):
        def __init__(self, op: _GraphOperation) -> None: ...
        activationGradients: _Operand[_TFloat32]
        hyperparameters: _Iterable[_Operand[_TFloat32]]
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str
        tables: _Iterable[_Operand[_TFloat32]]

class XlaSparseDenseMatmulGradWithFtrlAndCsrInput(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def clipWeightMax(clipWeightMax: float) -> XlaSparseDenseMatmulGradWithFtrlAndCsrInput.Options: ...
    @staticmethod
    def clipWeightMin(clipWeightMin: float) -> XlaSparseDenseMatmulGradWithFtrlAndCsrInput.Options: ...
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], activationGradients: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], accumulator: _Operand[_TFloat32], linear: _Operand[_TFloat32], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], multiplyLinearByLearningRate: bool, beta: float, learningRatePower: float, l1RegularizationStrength: float, l2RegularizationStrength: float, tableName: str, *options: XlaSparseDenseMatmulGradWithFtrlAndCsrInput.Options) -> XlaSparseDenseMatmulGradWithFtrlAndCsrInput: ...
    def updatedAccumulator(self) -> _Output[_TFloat32]: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    def updatedLinear(self) -> _Output[_TFloat32]: ...
    class Options(_Object):
        def clipWeightMax(self, clipWeightMax: float) -> XlaSparseDenseMatmulGradWithFtrlAndCsrInput.Options: ...
        def clipWeightMin(self, clipWeightMin: float) -> XlaSparseDenseMatmulGradWithFtrlAndCsrInput.Options: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulGradWithFtrlAndCsrInput]):
        def __init__(self, op: _GraphOperation) -> None: ...
        accumulator: _Operand[_TFloat32]
        activationGradients: _Operand[_TFloat32]
        beta: _JFloat
        clipWeightMax: _JFloat
        clipWeightMin: _JFloat
        embeddingTable: _Operand[_TFloat32]
        l1RegularizationStrength: _JFloat
        l2RegularizationStrength: _JFloat
        learningRate: _Operand[_TFloat32]
        learningRatePower: _JFloat
        linear: _Operand[_TFloat32]
        multiplyLinearByLearningRate: bool
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str

class XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def clipWeightMax(clipWeightMax: float) -> XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize.Options: ...
    @staticmethod
    def clipWeightMin(clipWeightMin: float) -> XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize.Options: ...
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], activationGradients: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], accumulator: _Operand[_TFloat32], linear: _Operand[_TFloat32], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], multiplyLinearByLearningRate: bool, beta: float, learningRatePower: float, l1RegularizationStrength: float, l2RegularizationStrength: float, maxIdsPerSparseCore: int, maxUniqueIdsPerSparseCore: int, tableName: str, *options: XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize.Options) -> XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize: ...
    def updatedAccumulator(self) -> _Output[_TFloat32]: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    def updatedLinear(self) -> _Output[_TFloat32]: ...
    class Options(_Object):
        def clipWeightMax(self, clipWeightMax: float) -> XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize.Options: ...
        def clipWeightMin(self, clipWeightMin: float) -> XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize.Options: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize]):
        def __init__(self, op: _GraphOperation) -> None: ...
        accumulator: _Operand[_TFloat32]
        activationGradients: _Operand[_TFloat32]
        beta: _JFloat
        clipWeightMax: _JFloat
        clipWeightMin: _JFloat
        embeddingTable: _Operand[_TFloat32]
        l1RegularizationStrength: _JFloat
        l2RegularizationStrength: _JFloat
        learningRate: _Operand[_TFloat32]
        learningRatePower: _JFloat
        linear: _Operand[_TFloat32]
        maxIdsPerSparseCore: _JLong
        maxUniqueIdsPerSparseCore: _JLong
        multiplyLinearByLearningRate: bool
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str

class XlaSparseDenseMatmulGradWithSgdAndCsrInput(_RawOp, _Operand[_TFloat32]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_TFloat32]: ...
    @staticmethod
    def clipWeightMax(clipWeightMax: float) -> XlaSparseDenseMatmulGradWithSgdAndCsrInput.Options: ...
    @staticmethod
    def clipWeightMin(clipWeightMin: float) -> XlaSparseDenseMatmulGradWithSgdAndCsrInput.Options: ...
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], activationGradients: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], tableName: str, *options: XlaSparseDenseMatmulGradWithSgdAndCsrInput.Options) -> XlaSparseDenseMatmulGradWithSgdAndCsrInput: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    class Options(_Object):
        def clipWeightMax(self, clipWeightMax: float) -> XlaSparseDenseMatmulGradWithSgdAndCsrInput.Options: ...
        def clipWeightMin(self, clipWeightMin: float) -> XlaSparseDenseMatmulGradWithSgdAndCsrInput.Options: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulGradWithSgdAndCsrInput]):
        def __init__(self, op: _GraphOperation) -> None: ...
        activationGradients: _Operand[_TFloat32]
        clipWeightMax: _JFloat
        clipWeightMin: _JFloat
        embeddingTable: _Operand[_TFloat32]
        learningRate: _Operand[_TFloat32]
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str

class XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize(_RawOp, _Operand[_TFloat32]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_TFloat32]: ...
    @staticmethod
    def clipWeightMax(clipWeightMax: float) -> XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize.Options: ...
    @staticmethod
    def clipWeightMin(clipWeightMin: float) -> XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize.Options: ...
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], activationGradients: _Operand[_TFloat32], learningRate: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], maxIdsPerSparseCore: int, maxUniqueIdsPerSparseCore: int, tableName: str, *options: XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize.Options) -> XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize: ...
    def updatedEmbeddingTable(self) -> _Output[_TFloat32]: ...
    class Options(_Object):
        def clipWeightMax(self, clipWeightMax: float) -> XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize.Options: ...
        def clipWeightMin(self, clipWeightMin: float) -> XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize.Options: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize]):
        def __init__(self, op: _GraphOperation) -> None: ...
        activationGradients: _Operand[_TFloat32]
        clipWeightMax: _JFloat
        clipWeightMin: _JFloat
        embeddingTable: _Operand[_TFloat32]
        learningRate: _Operand[_TFloat32]
        maxIdsPerSparseCore: _JLong
        maxUniqueIdsPerSparseCore: _JLong
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str

class XlaSparseDenseMatmulWithCsrInput(_RawOp, _Operand[_TFloat32]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def activations(self) -> _Output[_TFloat32]: ...
    def asOutput(self) -> _Output[_TFloat32]: ...
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], inputSize: int, quantizationConfigLow: float, quantizationConfigHigh: float, quantizationConfigNumBuckets: int, tableName: str) -> XlaSparseDenseMatmulWithCsrInput: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulWithCsrInput]):
        def __init__(self, op: _GraphOperation) -> None: ...
        embeddingTable: _Operand[_TFloat32]
        inputSize: _JLong
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        quantizationConfigHigh: _JFloat
        quantizationConfigLow: _JFloat
        quantizationConfigNumBuckets: _JLong
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str

class XlaSparseDenseMatmulWithStaticBufferSize(_RawOp, _Operand[_TFloat32]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def activations(self) -> _Output[_TFloat32]: ...
    def asOutput(self) -> _Output[_TFloat32]: ...
    @staticmethod
    def create(scope: _Scope, rowPointers: _Operand[_TInt32], sortedSampleIds: _Operand[_TInt32], sortedTokenIds: _Operand[_TInt32], sortedGains: _Operand[_TFloat32], embeddingTable: _Operand[_TFloat32], numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32], inputSize: int, quantizationConfigLow: float, quantizationConfigHigh: float, quantizationConfigNumBuckets: int, maxIdsPerSparseCore: int, maxUniqueIdsPerSparseCore: int, tableName: str) -> XlaSparseDenseMatmulWithStaticBufferSize: ...
    class Inputs(_RawOpInputs[XlaSparseDenseMatmulWithStaticBufferSize]):
        def __init__(self, op: _GraphOperation) -> None: ...
        embeddingTable: _Operand[_TFloat32]
        inputSize: _JLong
        maxIdsPerSparseCore: _JLong
        maxUniqueIdsPerSparseCore: _JLong
        numMinibatchesPerPhysicalSparseCore: _Operand[_TInt32]
        quantizationConfigHigh: _JFloat
        quantizationConfigLow: _JFloat
        quantizationConfigNumBuckets: _JLong
        rowPointers: _Operand[_TInt32]
        sortedGains: _Operand[_TFloat32]
        sortedSampleIds: _Operand[_TInt32]
        sortedTokenIds: _Operand[_TInt32]
        tableName: str
