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
from javacompat.org.tensorflow.types import TInt64 as _TInt64
from javacompat.org.tensorflow.types import TString as _TString
from javacompat.org.tensorflow.types.family import TNumber as _TNumber
from javacompat.org.tensorflow.types.family import TType as _TType
from typing import Any as _Any
from typing import ClassVar as _ClassVar
from typing import Generic as _Generic
from typing_extensions import TypeVar as _TypeVar

_T_TType = _TypeVar("_T_TType", bound=_TType)
_T_TType_co = _TypeVar("_T_TType_co", bound=_TType, covariant=True, default=_Any)
_T_TType_nested_co = _TypeVar("_T_TType_nested_co", bound=_TType, covariant=True, default=_Any)
_V_TType = _TypeVar("_V_TType", bound=_TType)
_V_TType_co = _TypeVar("_V_TType_co", bound=_TType, covariant=True, default=_Any)

class AccumulatorApplyGradient(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, handle: _Operand[_TString], localStep: _Operand[_TInt64], gradient: _Operand[_TType]) -> AccumulatorApplyGradient: ...
    class Inputs(_RawOpInputs[AccumulatorApplyGradient]):
        def __init__(self, op: _GraphOperation) -> None: ...
        dtype: _DataType
        gradient: _Operand[_TType]
        handle: _Operand[_TString]
        localStep: _Operand[_TInt64]

class AccumulatorNumAccumulated(_RawOp, _Operand[_TInt32]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_TInt32]: ...
    @staticmethod
    def create(scope: _Scope, handle: _Operand[_TString]) -> AccumulatorNumAccumulated: ...
    def numAccumulated(self) -> _Output[_TInt32]: ...
    class Inputs(_RawOpInputs[AccumulatorNumAccumulated]):
        def __init__(self, op: _GraphOperation) -> None: ...
        handle: _Operand[_TString]

class AccumulatorSetGlobalStep(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, handle: _Operand[_TString], newGlobalStep: _Operand[_TInt64]) -> AccumulatorSetGlobalStep: ...
    class Inputs(_RawOpInputs[AccumulatorSetGlobalStep]):
        def __init__(self, op: _GraphOperation) -> None: ...
        handle: _Operand[_TString]
        newGlobalStep: _Operand[_TInt64]

class AccumulatorTakeGradient(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    def average(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, handle: _Operand[_TString], numRequired: _Operand[_TInt32], dtype: _ClassOf[_T_TType]) -> AccumulatorTakeGradient[_T_TType]: ...
    class Inputs(_RawOpInputs[AccumulatorTakeGradient[_Any]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        dtype: _DataType
        handle: _Operand[_TString]
        numRequired: _Operand[_TInt32]

class ApplyAdaMax(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], m: _Operand[_T_TType], v: _Operand[_T_TType], beta1Power: _Operand[_T_TType], lr: _Operand[_T_TType], beta1: _Operand[_T_TType], beta2: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ApplyAdaMax.Options) -> ApplyAdaMax[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyAdaMax.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ApplyAdaMax.Options: ...
    class Inputs(_RawOpInputs[ApplyAdaMax[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        beta1: _Operand[_T_TType_nested_co]
        beta1Power: _Operand[_T_TType_nested_co]
        beta2: _Operand[_T_TType_nested_co]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        m: _Operand[_T_TType_nested_co]
        useLocking: bool
        v: _Operand[_T_TType_nested_co]
        var: _Operand[_T_TType_nested_co]

class ApplyAdadelta(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], accum: _Operand[_T_TType], accumUpdate: _Operand[_T_TType], lr: _Operand[_T_TType], rho: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ApplyAdadelta.Options) -> ApplyAdadelta[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyAdadelta.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ApplyAdadelta.Options: ...
    class Inputs(_RawOpInputs[ApplyAdadelta[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        accum: _Operand[_T_TType_nested_co]
        accumUpdate: _Operand[_T_TType_nested_co]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        rho: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class ApplyAdagrad(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], accum: _Operand[_T_TType], lr: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ApplyAdagrad.Options) -> ApplyAdagrad[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def updateSlots(updateSlots: bool) -> ApplyAdagrad.Options: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyAdagrad.Options: ...
    class Options(_Object):
        def updateSlots(self, updateSlots: bool) -> ApplyAdagrad.Options: ...
        def useLocking(self, useLocking: bool) -> ApplyAdagrad.Options: ...
    class Inputs(_RawOpInputs[ApplyAdagrad[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        accum: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        updateSlots: bool
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class ApplyAdagradDa(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], gradientAccumulator: _Operand[_T_TType], gradientSquaredAccumulator: _Operand[_T_TType], grad: _Operand[_T_TType], lr: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], globalStep: _Operand[_TInt64], *options: ApplyAdagradDa.Options) -> ApplyAdagradDa[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyAdagradDa.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ApplyAdagradDa.Options: ...
    class Inputs(_RawOpInputs[ApplyAdagradDa[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        globalStep: _Operand[_TInt64]
        grad: _Operand[_T_TType_nested_co]
        gradientAccumulator: _Operand[_T_TType_nested_co]
        gradientSquaredAccumulator: _Operand[_T_TType_nested_co]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class ApplyAdagradV2(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], accum: _Operand[_T_TType], lr: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ApplyAdagradV2.Options) -> ApplyAdagradV2[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def updateSlots(updateSlots: bool) -> ApplyAdagradV2.Options: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyAdagradV2.Options: ...
    class Options(_Object):
        def updateSlots(self, updateSlots: bool) -> ApplyAdagradV2.Options: ...
        def useLocking(self, useLocking: bool) -> ApplyAdagradV2.Options: ...
    class Inputs(_RawOpInputs[ApplyAdagradV2[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        accum: _Operand[_T_TType_nested_co]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        updateSlots: bool
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class ApplyAdam(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], m: _Operand[_T_TType], v: _Operand[_T_TType], beta1Power: _Operand[_T_TType], beta2Power: _Operand[_T_TType], lr: _Operand[_T_TType], beta1: _Operand[_T_TType], beta2: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ApplyAdam.Options) -> ApplyAdam[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyAdam.Options: ...
    @staticmethod
    def useNesterov(useNesterov: bool) -> ApplyAdam.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ApplyAdam.Options: ...
        def useNesterov(self, useNesterov: bool) -> ApplyAdam.Options: ...
    class Inputs(_RawOpInputs[ApplyAdam[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        beta1: _Operand[_T_TType_nested_co]
        beta1Power: _Operand[_T_TType_nested_co]
        beta2: _Operand[_T_TType_nested_co]
        beta2Power: _Operand[_T_TType_nested_co]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        m: _Operand[_T_TType_nested_co]
        useLocking: bool
        useNesterov: bool
        v: _Operand[_T_TType_nested_co]
        var: _Operand[_T_TType_nested_co]

class ApplyAddSign(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], m: _Operand[_T_TType], lr: _Operand[_T_TType], alpha: _Operand[_T_TType], signDecay: _Operand[_T_TType], beta: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ApplyAddSign.Options) -> ApplyAddSign[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyAddSign.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ApplyAddSign.Options: ...
    class Inputs(_RawOpInputs[ApplyAddSign[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        alpha: _Operand[_T_TType_nested_co]
        beta: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        m: _Operand[_T_TType_nested_co]
        signDecay: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class ApplyCenteredRmsProp(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], mg: _Operand[_T_TType], ms: _Operand[_T_TType], mom: _Operand[_T_TType], lr: _Operand[_T_TType], rho: _Operand[_T_TType], momentum: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ApplyCenteredRmsProp.Options) -> ApplyCenteredRmsProp[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyCenteredRmsProp.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ApplyCenteredRmsProp.Options: ...
    class Inputs(_RawOpInputs[ApplyCenteredRmsProp[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        mg: _Operand[_T_TType_nested_co]
        mom: _Operand[_T_TType_nested_co]
        momentum: _Operand[_T_TType_nested_co]
        ms: _Operand[_T_TType_nested_co]
        rho: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class ApplyFtrl(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], accum: _Operand[_T_TType], linear: _Operand[_T_TType], grad: _Operand[_T_TType], lr: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], l2Shrinkage: _Operand[_T_TType], lrPower: _Operand[_T_TType], *options: ApplyFtrl.Options) -> ApplyFtrl[_T_TType]: ...
    @staticmethod
    def multiplyLinearByLr(multiplyLinearByLr: bool) -> ApplyFtrl.Options: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyFtrl.Options: ...
    class Options(_Object):
        def multiplyLinearByLr(self, multiplyLinearByLr: bool) -> ApplyFtrl.Options: ...
        def useLocking(self, useLocking: bool) -> ApplyFtrl.Options: ...
    class Inputs(_RawOpInputs[ApplyFtrl[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        accum: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        l2Shrinkage: _Operand[_T_TType_nested_co]
        linear: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        lrPower: _Operand[_T_TType_nested_co]
        multiplyLinearByLr: bool
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class ApplyGradientDescent(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], alpha: _Operand[_T_TType], delta: _Operand[_T_TType], *options: ApplyGradientDescent.Options) -> ApplyGradientDescent[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyGradientDescent.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ApplyGradientDescent.Options: ...
    class Inputs(_RawOpInputs[ApplyGradientDescent[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        alpha: _Operand[_T_TType_nested_co]
        delta: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class ApplyMomentum(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], accum: _Operand[_T_TType], lr: _Operand[_T_TType], grad: _Operand[_T_TType], momentum: _Operand[_T_TType], *options: ApplyMomentum.Options) -> ApplyMomentum[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyMomentum.Options: ...
    @staticmethod
    def useNesterov(useNesterov: bool) -> ApplyMomentum.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ApplyMomentum.Options: ...
        def useNesterov(self, useNesterov: bool) -> ApplyMomentum.Options: ...
    class Inputs(_RawOpInputs[ApplyMomentum[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        accum: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        momentum: _Operand[_T_TType_nested_co]
        useLocking: bool
        useNesterov: bool
        var: _Operand[_T_TType_nested_co]

class ApplyPowerSign(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], m: _Operand[_T_TType], lr: _Operand[_T_TType], logbase: _Operand[_T_TType], signDecay: _Operand[_T_TType], beta: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ApplyPowerSign.Options) -> ApplyPowerSign[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyPowerSign.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ApplyPowerSign.Options: ...
    class Inputs(_RawOpInputs[ApplyPowerSign[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        beta: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        logbase: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        m: _Operand[_T_TType_nested_co]
        signDecay: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class ApplyProximalAdagrad(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], accum: _Operand[_T_TType], lr: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ApplyProximalAdagrad.Options) -> ApplyProximalAdagrad[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyProximalAdagrad.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ApplyProximalAdagrad.Options: ...
    class Inputs(_RawOpInputs[ApplyProximalAdagrad[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        accum: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class ApplyProximalGradientDescent(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], alpha: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], delta: _Operand[_T_TType], *options: ApplyProximalGradientDescent.Options) -> ApplyProximalGradientDescent[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyProximalGradientDescent.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ApplyProximalGradientDescent.Options: ...
    class Inputs(_RawOpInputs[ApplyProximalGradientDescent[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        alpha: _Operand[_T_TType_nested_co]
        delta: _Operand[_T_TType_nested_co]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class ApplyRmsProp(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], ms: _Operand[_T_TType], mom: _Operand[_T_TType], lr: _Operand[_T_TType], rho: _Operand[_T_TType], momentum: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ApplyRmsProp.Options) -> ApplyRmsProp[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ApplyRmsProp.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ApplyRmsProp.Options: ...
    class Inputs(_RawOpInputs[ApplyRmsProp[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        mom: _Operand[_T_TType_nested_co]
        momentum: _Operand[_T_TType_nested_co]
        ms: _Operand[_T_TType_nested_co]
        rho: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class BatchMatMul(_RawOp, _Operand[_V_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def adjX(adjX: bool) -> BatchMatMul.Options: ...
    @staticmethod
    def adjY(adjY: bool) -> BatchMatMul.Options: ...
    def asOutput(self) -> _Output[_V_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, x: _Operand[_TType], y: _Operand[_TType], Tout: _ClassOf[_V_TType], *options: BatchMatMul.Options) -> BatchMatMul[_V_TType]: ...
    @staticmethod
    def gradX(gradX: bool) -> BatchMatMul.Options: ...
    @staticmethod
    def gradY(gradY: bool) -> BatchMatMul.Options: ...
    def output(self) -> _Output[_V_TType_co]: ...
    class Options(_Object):
        def adjX(self, adjX: bool) -> BatchMatMul.Options: ...
        def adjY(self, adjY: bool) -> BatchMatMul.Options: ...
        def gradX(self, gradX: bool) -> BatchMatMul.Options: ...
        def gradY(self, gradY: bool) -> BatchMatMul.Options: ...
    class Inputs(_RawOpInputs[BatchMatMul[_Any]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        Ta: _DataType
        Tb: _DataType
        Tout: _DataType
        adjX: bool
        adjY: bool
        gradX: bool
        gradY: bool
        x: _Operand[_TType]
        y: _Operand[_TType]

class ComputeBatchSize(_RawOp, _Operand[_TInt64]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_TInt64]: ...
    def batchSize(self) -> _Output[_TInt64]: ...
    @staticmethod
    def create(scope: _Scope, inputDataset: _Operand[_TType]) -> ComputeBatchSize: ...
    class Inputs(_RawOpInputs[ComputeBatchSize]):
        def __init__(self, op: _GraphOperation) -> None: ...
        inputDataset: _Operand[_TType]

class ConditionalAccumulator(_RawOp, _Operand[_TString]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_TString]: ...
    @staticmethod
    def container(container: str) -> ConditionalAccumulator.Options: ...
    @staticmethod
    def create(scope: _Scope, dtype: _ClassOf[_T_TType], shape: _Shape, *options: ConditionalAccumulator.Options) -> ConditionalAccumulator: ...
    def handle(self) -> _Output[_TString]: ...
    @staticmethod
    def reductionType(reductionType: str) -> ConditionalAccumulator.Options: ...
    @staticmethod
    def sharedName(sharedName: str) -> ConditionalAccumulator.Options: ...
    class Options(_Object):
        def container(self, container: str) -> ConditionalAccumulator.Options: ...
        def reductionType(self, reductionType: str) -> ConditionalAccumulator.Options: ...
        def sharedName(self, sharedName: str) -> ConditionalAccumulator.Options: ...
    class Inputs(_RawOpInputs[ConditionalAccumulator]):
        def __init__(self, op: _GraphOperation) -> None: ...
        container: str
        dtype: _DataType
        reductionType: str
        shape: _Shape
        sharedName: str

class DistributedSave(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, dataset: _Operand[_TType], directory: _Operand[_TString], address: _Operand[_TString], *options: DistributedSave.Options) -> DistributedSave: ...
    @staticmethod
    def metadata(metadata: str) -> DistributedSave.Options: ...
    class Options(_Object):
        def metadata(self, metadata: str) -> DistributedSave.Options: ...
    class Inputs(_RawOpInputs[DistributedSave]):
        def __init__(self, op: _GraphOperation) -> None: ...
        address: _Operand[_TString]
        dataset: _Operand[_TType]
        directory: _Operand[_TString]
        metadata: str

class GenerateVocabRemapping(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, newVocabFile: _Operand[_TString], oldVocabFile: _Operand[_TString], newVocabOffset: int, numNewVocab: int, *options: GenerateVocabRemapping.Options) -> GenerateVocabRemapping: ...
    def numPresent(self) -> _Output[_TInt32]: ...
    @staticmethod
    def oldVocabSize(oldVocabSize: int) -> GenerateVocabRemapping.Options: ...
    def remapping(self) -> _Output[_TInt64]: ...
    class Options(_Object):
        def oldVocabSize(self, oldVocabSize: int) -> GenerateVocabRemapping.Options: ...
    class Inputs(_RawOpInputs[GenerateVocabRemapping]):
        def __init__(self, op: _GraphOperation) -> None: ...
        newVocabFile: _Operand[_TString]
        newVocabOffset: _JLong
        numNewVocab: _JLong
        oldVocabFile: _Operand[_TString]
        oldVocabSize: _JLong

class MergeV2Checkpoints(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def allowMissingFiles(allowMissingFiles: bool) -> MergeV2Checkpoints.Options: ...
    @staticmethod
    def create(scope: _Scope, checkpointPrefixes: _Operand[_TString], destinationPrefix: _Operand[_TString], *options: MergeV2Checkpoints.Options) -> MergeV2Checkpoints: ...
    @staticmethod
    def deleteOldDirs(deleteOldDirs: bool) -> MergeV2Checkpoints.Options: ...
    class Options(_Object):
        def allowMissingFiles(self, allowMissingFiles: bool) -> MergeV2Checkpoints.Options: ...
        def deleteOldDirs(self, deleteOldDirs: bool) -> MergeV2Checkpoints.Options: ...
    class Inputs(_RawOpInputs[MergeV2Checkpoints]):
        def __init__(self, op: _GraphOperation) -> None: ...
        allowMissingFiles: bool
        checkpointPrefixes: _Operand[_TString]
        deleteOldDirs: bool
        destinationPrefix: _Operand[_TString]

class NegTrain(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, wIn: _Operand[_TFloat32], wOut: _Operand[_TFloat32], examples: _Operand[_TInt32], labels: _Operand[_TInt32], lr: _Operand[_TFloat32], vocabCount: _ListOf[int], numNegativeSamples: int) -> NegTrain: ...
    class Inputs(_RawOpInputs[NegTrain]):
        def __init__(self, op: _GraphOperation) -> None: ...
        examples: _Operand[_TInt32]
        labels: _Operand[_TInt32]
        lr: _Operand[_TFloat32]
        numNegativeSamples: _JLong
        vocabCount: _JArray[_JLong]
        wIn: _Operand[_TFloat32]
        wOut: _Operand[_TFloat32]

class PreventGradient(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, input: _Operand[_T_TType], *options: PreventGradient.Options) -> PreventGradient[_T_TType]: ...
    @staticmethod
    def message(message: str) -> PreventGradient.Options: ...
    def output(self) -> _Output[_T_TType_co]: ...
    class Options(_Object):
        def message(self, message: str) -> PreventGradient.Options: ...
    class Inputs(_RawOpInputs[PreventGradient[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        input: _Operand[_T_TType_nested_co]
        message: str

class ResourceAccumulatorApplyGradient(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, handle: _Operand[_TType], localStep: _Operand[_TInt64], gradient: _Operand[_TType]) -> ResourceAccumulatorApplyGradient: ...
    class Inputs(_RawOpInputs[ResourceAccumulatorApplyGradient]):
        def __init__(self, op: _GraphOperation) -> None: ...
        dtype: _DataType
        gradient: _Operand[_TType]
        handle: _Operand[_TType]
        localStep: _Operand[_TInt64]

class ResourceAccumulatorNumAccumulated(_RawOp, _Operand[_TInt32]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_TInt32]: ...
    @staticmethod
    def create(scope: _Scope, handle: _Operand[_TType]) -> ResourceAccumulatorNumAccumulated: ...
    def numAccumulated(self) -> _Output[_TInt32]: ...
    class Inputs(_RawOpInputs[ResourceAccumulatorNumAccumulated]):
        def __init__(self, op: _GraphOperation) -> None: ...
        handle: _Operand[_TType]

class ResourceAccumulatorSetGlobalStep(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, handle: _Operand[_TType], newGlobalStep: _Operand[_TInt64]) -> ResourceAccumulatorSetGlobalStep: ...
    class Inputs(_RawOpInputs[ResourceAccumulatorSetGlobalStep]):
        def __init__(self, op: _GraphOperation) -> None: ...
        handle: _Operand[_TType]
        newGlobalStep: _Operand[_TInt64]

class ResourceAccumulatorTakeGradient(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    def average(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, handle: _Operand[_TType], numRequired: _Operand[_TInt32], dtype: _ClassOf[_T_TType]) -> ResourceAccumulatorTakeGradient[_T_TType]: ...
    class Inputs(_RawOpInputs[ResourceAccumulatorTakeGradient[_Any]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        dtype: _DataType
        handle: _Operand[_TType]
        numRequired: _Operand[_TInt32]

class ResourceApplyAdaMax(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], m: _Operand[_TType], v: _Operand[_TType], beta1Power: _Operand[_T_TType], lr: _Operand[_T_TType], beta1: _Operand[_T_TType], beta2: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ResourceApplyAdaMax.Options) -> ResourceApplyAdaMax: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyAdaMax.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyAdaMax.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyAdaMax], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        beta1: _Operand[_T_TType_nested_co]
        beta1Power: _Operand[_T_TType_nested_co]
        beta2: _Operand[_T_TType_nested_co]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        m: _Operand[_TType]
        useLocking: bool
        v: _Operand[_TType]
        var: _Operand[_TType]

class ResourceApplyAdadelta(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], accumUpdate: _Operand[_TType], lr: _Operand[_T_TType], rho: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ResourceApplyAdadelta.Options) -> ResourceApplyAdadelta: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyAdadelta.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyAdadelta.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyAdadelta], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        accum: _Operand[_TType]
        accumUpdate: _Operand[_TType]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        rho: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceApplyAdagrad(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], lr: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ResourceApplyAdagrad.Options) -> ResourceApplyAdagrad: ...
    @staticmethod
    def updateSlots(updateSlots: bool) -> ResourceApplyAdagrad.Options: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyAdagrad.Options: ...
    class Options(_Object):
        def updateSlots(self, updateSlots: bool) -> ResourceApplyAdagrad.Options: ...
        def useLocking(self, useLocking: bool) -> ResourceApplyAdagrad.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyAdagrad], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        accum: _Operand[_TType]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        updateSlots: bool
        useLocking: bool
        var: _Operand[_TType]

class ResourceApplyAdagradDa(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], gradientAccumulator: _Operand[_TType], gradientSquaredAccumulator: _Operand[_TType], grad: _Operand[_T_TType], lr: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], globalStep: _Operand[_TInt64], *options: ResourceApplyAdagradDa.Options) -> ResourceApplyAdagradDa: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyAdagradDa.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyAdagradDa.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyAdagradDa], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        globalStep: _Operand[_TInt64]
        grad: _Operand[_T_TType_nested_co]
        gradientAccumulator: _Operand[_TType]
        gradientSquaredAccumulator: _Operand[_TType]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceApplyAdam(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], m: _Operand[_TType], v: _Operand[_TType], beta1Power: _Operand[_T_TType], beta2Power: _Operand[_T_TType], lr: _Operand[_T_TType], beta1: _Operand[_T_TType], beta2: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ResourceApplyAdam.Options) -> ResourceApplyAdam: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyAdam.Options: ...
    @staticmethod
    def useNesterov(useNesterov: bool) -> ResourceApplyAdam.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyAdam.Options: ...
        def useNesterov(self, useNesterov: bool) -> ResourceApplyAdam.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyAdam], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        beta1: _Operand[_T_TType_nested_co]
        beta1Power: _Operand[_T_TType_nested_co]
        beta2: _Operand[_T_TType_nested_co]
        beta2Power: _Operand[_T_TType_nested_co]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        m: _Operand[_TType]
        useLocking: bool
        useNesterov: bool
        v: _Operand[_TType]
        var: _Operand[_TType]

class ResourceApplyAdamWithAmsgrad(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], m: _Operand[_TType], v: _Operand[_TType], vhat: _Operand[_TType], beta1Power: _Operand[_T_TType], beta2Power: _Operand[_T_TType], lr: _Operand[_T_TType], beta1: _Operand[_T_TType], beta2: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ResourceApplyAdamWithAmsgrad.Options) -> ResourceApplyAdamWithAmsgrad: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyAdamWithAmsgrad.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyAdamWithAmsgrad.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyAdamWithAmsgrad], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        beta1: _Operand[_T_TType_nested_co]
        beta1Power: _Operand[_T_TType_nested_co]
        beta2: _Operand[_T_TType_nested_co]
        beta2Power: _Operand[_T_TType_nested_co]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        m: _Operand[_TType]
        useLocking: bool
        v: _Operand[_TType]
        var: _Operand[_TType]
        vhat: _Operand[_TType]

class ResourceApplyAddSign(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], m: _Operand[_TType], lr: _Operand[_T_TType], alpha: _Operand[_T_TType], signDecay: _Operand[_T_TType], beta: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ResourceApplyAddSign.Options) -> ResourceApplyAddSign: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyAddSign.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyAddSign.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyAddSign], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        alpha: _Operand[_T_TType_nested_co]
        beta: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        m: _Operand[_TType]
        signDecay: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceApplyCenteredRmsProp(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], mg: _Operand[_TType], ms: _Operand[_TType], mom: _Operand[_TType], lr: _Operand[_T_TType], rho: _Operand[_T_TType], momentum: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ResourceApplyCenteredRmsProp.Options) -> ResourceApplyCenteredRmsProp: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyCenteredRmsProp.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyCenteredRmsProp.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyCenteredRmsProp], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        mg: _Operand[_TType]
        mom: _Operand[_TType]
        momentum: _Operand[_T_TType_nested_co]
        ms: _Operand[_TType]
        rho: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceApplyFtrl(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], linear: _Operand[_TType], grad: _Operand[_T_TType], lr: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], l2Shrinkage: _Operand[_T_TType], lrPower: _Operand[_T_TType], *options: ResourceApplyFtrl.Options) -> ResourceApplyFtrl: ...
    @staticmethod
    def multiplyLinearByLr(multiplyLinearByLr: bool) -> ResourceApplyFtrl.Options: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyFtrl.Options: ...
    class Options(_Object):
        def multiplyLinearByLr(self, multiplyLinearByLr: bool) -> ResourceApplyFtrl.Options: ...
        def useLocking(self, useLocking: bool) -> ResourceApplyFtrl.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyFtrl], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        accum: _Operand[_TType]
        grad: _Operand[_T_TType_nested_co]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        l2Shrinkage: _Operand[_T_TType_nested_co]
        linear: _Operand[_TType]
        lr: _Operand[_T_TType_nested_co]
        lrPower: _Operand[_T_TType_nested_co]
        multiplyLinearByLr: bool
        useLocking: bool
        var: _Operand[_TType]

class ResourceApplyGradientDescent(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], alpha: _Operand[_T_TType], delta: _Operand[_T_TType], *options: ResourceApplyGradientDescent.Options) -> ResourceApplyGradientDescent: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyGradientDescent.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyGradientDescent.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyGradientDescent], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        alpha: _Operand[_T_TType_nested_co]
        delta: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceApplyKerasMomentum(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], lr: _Operand[_T_TType], grad: _Operand[_T_TType], momentum: _Operand[_T_TType], *options: ResourceApplyKerasMomentum.Options) -> ResourceApplyKerasMomentum: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyKerasMomentum.Options: ...
    @staticmethod
    def useNesterov(useNesterov: bool) -> ResourceApplyKerasMomentum.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyKerasMomentum.Options: ...
        def useNesterov(self, useNesterov: bool) -> ResourceApplyKerasMomentum.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyKerasMomentum], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        accum: _Operand[_TType]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        momentum: _Operand[_T_TType_nested_co]
        useLocking: bool
        useNesterov: bool
        var: _Operand[_TType]

class ResourceApplyMomentum(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], lr: _Operand[_T_TType], grad: _Operand[_T_TType], momentum: _Operand[_T_TType], *options: ResourceApplyMomentum.Options) -> ResourceApplyMomentum: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyMomentum.Options: ...
    @staticmethod
    def useNesterov(useNesterov: bool) -> ResourceApplyMomentum.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyMomentum.Options: ...
        def useNesterov(self, useNesterov: bool) -> ResourceApplyMomentum.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyMomentum], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        accum: _Operand[_TType]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        momentum: _Operand[_T_TType_nested_co]
        useLocking: bool
        useNesterov: bool
        var: _Operand[_TType]

class ResourceApplyPowerSign(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], m: _Operand[_TType], lr: _Operand[_T_TType], logbase: _Operand[_T_TType], signDecay: _Operand[_T_TType], beta: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ResourceApplyPowerSign.Options) -> ResourceApplyPowerSign: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyPowerSign.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyPowerSign.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyPowerSign], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        beta: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        logbase: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        m: _Operand[_TType]
        signDecay: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceApplyProximalAdagrad(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], lr: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ResourceApplyProximalAdagrad.Options) -> ResourceApplyProximalAdagrad: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyProximalAdagrad.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyProximalAdagrad.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyProximalAdagrad], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        accum: _Operand[_TType]
        grad: _Operand[_T_TType_nested_co]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceApplyProximalGradientDescent(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], alpha: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], delta: _Operand[_T_TType], *options: ResourceApplyProximalGradientDescent.Options) -> ResourceApplyProximalGradientDescent: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyProximalGradientDescent.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyProximalGradientDescent.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyProximalGradientDescent], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        alpha: _Operand[_T_TType_nested_co]
        delta: _Operand[_T_TType_nested_co]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceApplyRmsProp(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], ms: _Operand[_TType], mom: _Operand[_TType], lr: _Operand[_T_TType], rho: _Operand[_T_TType], momentum: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], *options: ResourceApplyRmsProp.Options) -> ResourceApplyRmsProp: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceApplyRmsProp.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceApplyRmsProp.Options: ...
    class Inputs(_RawOpInputs[ResourceApplyRmsProp], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        mom: _Operand[_TType]
        momentum: _Operand[_T_TType_nested_co]
        ms: _Operand[_TType]
        rho: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceConditionalAccumulator(_RawOp, _Operand[_TType]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_TType]: ...
    @staticmethod
    def container(container: str) -> ResourceConditionalAccumulator.Options: ...
    @staticmethod
    def create(scope: _Scope, dtype: _ClassOf[_T_TType], shape: _Shape, *options: ResourceConditionalAccumulator.Options) -> ResourceConditionalAccumulator: ...
    def handle(self) -> _Output[_TType]: ...
    @staticmethod
    def reductionType(reductionType: str) -> ResourceConditionalAccumulator.Options: ...
    @staticmethod
    def sharedName(sharedName: str) -> ResourceConditionalAccumulator.Options: ...
    class Options(_Object):
        def container(self, container: str) -> ResourceConditionalAccumulator.Options: ...
        def reductionType(self, reductionType: str) -> ResourceConditionalAccumulator.Options: ...
        def sharedName(self, sharedName: str) -> ResourceConditionalAccumulator.Options: ...
    class Inputs(_RawOpInputs[ResourceConditionalAccumulator]):
        def __init__(self, op: _GraphOperation) -> None: ...
        container: str
        dtype: _DataType
        reductionType: str
        shape: _Shape
        sharedName: str

class ResourceSparseApplyAdadelta(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], accumUpdate: _Operand[_TType], lr: _Operand[_T_TType], rho: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: ResourceSparseApplyAdadelta.Options) -> ResourceSparseApplyAdadelta: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceSparseApplyAdadelta.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceSparseApplyAdadelta.Options: ...
    class Inputs(_RawOpInputs[ResourceSparseApplyAdadelta], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        accum: _Operand[_TType]
        accumUpdate: _Operand[_TType]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        lr: _Operand[_T_TType_nested_co]
        rho: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceSparseApplyAdagrad(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], lr: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: ResourceSparseApplyAdagrad.Options) -> ResourceSparseApplyAdagrad: ...
    @staticmethod
    def updateSlots(updateSlots: bool) -> ResourceSparseApplyAdagrad.Options: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceSparseApplyAdagrad.Options: ...
    class Options(_Object):
        def updateSlots(self, updateSlots: bool) -> ResourceSparseApplyAdagrad.Options: ...
        def useLocking(self, useLocking: bool) -> ResourceSparseApplyAdagrad.Options: ...
    class Inputs(_RawOpInputs[ResourceSparseApplyAdagrad], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        accum: _Operand[_TType]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        lr: _Operand[_T_TType_nested_co]
        updateSlots: bool
        useLocking: bool
        var: _Operand[_TType]

class ResourceSparseApplyAdagradDa(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], gradientAccumulator: _Operand[_TType], gradientSquaredAccumulator: _Operand[_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], lr: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], globalStep: _Operand[_TInt64], *options: ResourceSparseApplyAdagradDa.Options) -> ResourceSparseApplyAdagradDa: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceSparseApplyAdagradDa.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceSparseApplyAdagradDa.Options: ...
    class Inputs(_RawOpInputs[ResourceSparseApplyAdagradDa], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        globalStep: _Operand[_TInt64]
        grad: _Operand[_T_TType_nested_co]
        gradientAccumulator: _Operand[_TType]
        gradientSquaredAccumulator: _Operand[_TType]
        indices: _Operand[_TNumber]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceSparseApplyAdagradV2(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], lr: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: ResourceSparseApplyAdagradV2.Options) -> ResourceSparseApplyAdagradV2: ...
    @staticmethod
    def updateSlots(updateSlots: bool) -> ResourceSparseApplyAdagradV2.Options: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceSparseApplyAdagradV2.Options: ...
    class Options(_Object):
        def updateSlots(self, updateSlots: bool) -> ResourceSparseApplyAdagradV2.Options: ...
        def useLocking(self, useLocking: bool) -> ResourceSparseApplyAdagradV2.Options: ...
    class Inputs(_RawOpInputs[ResourceSparseApplyAdagradV2], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        accum: _Operand[_TType]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        lr: _Operand[_T_TType_nested_co]
        updateSlots: bool
        useLocking: bool
        var: _Operand[_TType]

class ResourceSparseApplyCenteredRmsProp(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], mg: _Operand[_TType], ms: _Operand[_TType], mom: _Operand[_TType], lr: _Operand[_T_TType], rho: _Operand[_T_TType], momentum: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: ResourceSparseApplyCenteredRmsProp.Options) -> ResourceSparseApplyCenteredRmsProp: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceSparseApplyCenteredRmsProp.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceSparseApplyCenteredRmsProp.Options: ...
    class Inputs(_RawOpInputs[ResourceSparseApplyCenteredRmsProp], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        lr: _Operand[_T_TType_nested_co]
        mg: _Operand[_TType]
        mom: _Operand[_TType]
        momentum: _Operand[_T_TType_nested_co]
        ms: _Operand[_TType]
        rho: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceSparseApplyFtrl(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], linear: _Operand[_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], lr: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], l2Shrinkage: _Operand[_T_TType], lrPower: _Operand[_T_TType], *options: ResourceSparseApplyFtrl.Options) -> ResourceSparseApplyFtrl: ...
    @staticmethod
    def multiplyLinearByLr(multiplyLinearByLr: bool) -> ResourceSparseApplyFtrl.Options: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceSparseApplyFtrl.Options: ...
    class Options(_Object):
        def multiplyLinearByLr(self, multiplyLinearByLr: bool) -> ResourceSparseApplyFtrl.Options: ...
        def useLocking(self, useLocking: bool) -> ResourceSparseApplyFtrl.Options: ...
    class Inputs(_RawOpInputs[ResourceSparseApplyFtrl], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        accum: _Operand[_TType]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        l2Shrinkage: _Operand[_T_TType_nested_co]
        linear: _Operand[_TType]
        lr: _Operand[_T_TType_nested_co]
        lrPower: _Operand[_T_TType_nested_co]
        multiplyLinearByLr: bool
        useLocking: bool
        var: _Operand[_TType]

class ResourceSparseApplyKerasMomentum(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], lr: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], momentum: _Operand[_T_TType], *options: ResourceSparseApplyKerasMomentum.Options) -> ResourceSparseApplyKerasMomentum: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceSparseApplyKerasMomentum.Options: ...
    @staticmethod
    def useNesterov(useNesterov: bool) -> ResourceSparseApplyKerasMomentum.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceSparseApplyKerasMomentum.Options: ...
        def useNesterov(self, useNesterov: bool) -> ResourceSparseApplyKerasMomentum.Options: ...
    class Inputs(_RawOpInputs[ResourceSparseApplyKerasMomentum], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        accum: _Operand[_TType]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        lr: _Operand[_T_TType_nested_co]
        momentum: _Operand[_T_TType_nested_co]
        useLocking: bool
        useNesterov: bool
        var: _Operand[_TType]

class ResourceSparseApplyMomentum(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], lr: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], momentum: _Operand[_T_TType], *options: ResourceSparseApplyMomentum.Options) -> ResourceSparseApplyMomentum: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceSparseApplyMomentum.Options: ...
    @staticmethod
    def useNesterov(useNesterov: bool) -> ResourceSparseApplyMomentum.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceSparseApplyMomentum.Options: ...
        def useNesterov(self, useNesterov: bool) -> ResourceSparseApplyMomentum.Options: ...
    class Inputs(_RawOpInputs[ResourceSparseApplyMomentum], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        accum: _Operand[_TType]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        lr: _Operand[_T_TType_nested_co]
        momentum: _Operand[_T_TType_nested_co]
        useLocking: bool
        useNesterov: bool
        var: _Operand[_TType]

class ResourceSparseApplyProximalAdagrad(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], accum: _Operand[_TType], lr: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: ResourceSparseApplyProximalAdagrad.Options) -> ResourceSparseApplyProximalAdagrad: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceSparseApplyProximalAdagrad.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceSparseApplyProximalAdagrad.Options: ...
    class Inputs(_RawOpInputs[ResourceSparseApplyProximalAdagrad], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        accum: _Operand[_TType]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceSparseApplyProximalGradientDescent(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], alpha: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: ResourceSparseApplyProximalGradientDescent.Options) -> ResourceSparseApplyProximalGradientDescent: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceSparseApplyProximalGradientDescent.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceSparseApplyProximalGradientDescent.Options: ...
    class Inputs(_RawOpInputs[ResourceSparseApplyProximalGradientDescent], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        alpha: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class ResourceSparseApplyRmsProp(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, var: _Operand[_TType], ms: _Operand[_TType], mom: _Operand[_TType], lr: _Operand[_T_TType], rho: _Operand[_T_TType], momentum: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: ResourceSparseApplyRmsProp.Options) -> ResourceSparseApplyRmsProp: ...
    @staticmethod
    def useLocking(useLocking: bool) -> ResourceSparseApplyRmsProp.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> ResourceSparseApplyRmsProp.Options: ...
    class Inputs(_RawOpInputs[ResourceSparseApplyRmsProp], _Generic[_T_TType_nested_co]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        lr: _Operand[_T_TType_nested_co]
        mom: _Operand[_TType]
        momentum: _Operand[_T_TType_nested_co]
        ms: _Operand[_TType]
        rho: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_TType]

class Restore(_RawOp, _Iterable[_Operand[_TType]]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, prefix: _Operand[_TString], tensorNames: _Operand[_TString], shapeAndSlices: _Operand[_TString], dtypes: _ListOf[_ClassOf[_TType]]) -> Restore: ...
    def iterator(self) -> _Iterator[_Operand[_TType]]: ...
    def tensors(self) -> _List[_Output[_Any]]: ...
    class Inputs(_RawOpInputs[Restore]):
        def __init__(self, op: _GraphOperation) -> None: ...
        dtypes: _JArray[_DataType]
        prefix: _Operand[_TString]
        shapeAndSlices: _Operand[_TString]
        tensorNames: _Operand[_TString]

class RestoreSlice(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, filePattern: _Operand[_TString], tensorName: _Operand[_TString], shapeAndSlice: _Operand[_TString], dt: _ClassOf[_T_TType], *options: RestoreSlice.Options) -> RestoreSlice[_T_TType]: ...
    @staticmethod
    def preferredShard(preferredShard: int) -> RestoreSlice.Options: ...
    def tensor(self) -> _Output[_T_TType_co]: ...
    class Options(_Object):
        def preferredShard(self, preferredShard: int) -> RestoreSlice.Options: ...
    class Inputs(_RawOpInputs[RestoreSlice[_Any]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        dt: _DataType
        filePattern: _Operand[_TString]
        preferredShard: _JLong
        shapeAndSlice: _Operand[_TString]
        tensorName: _Operand[_TString]

class Save(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, prefix: _Operand[_TString], tensorNames: _Operand[_TString], shapeAndSlices: _Operand[_TString], tensors: _IterableOf[_Operand[_Any]]) -> Save: ...
    class Inputs(_RawOpInputs[Save]):
        def __init__(self, op: _GraphOperation) -> None: ...
        dtypes: _JArray[_DataType]
        prefix: _Operand[_TString]
        shapeAndSlices: _Operand[_TString]
        tensorNames: _Operand[_TString]
        tensors: _Iterable[_Operand[_Any]]

class SaveSlices(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, filename: _Operand[_TString], tensorNames: _Operand[_TString], shapesAndSlices: _Operand[_TString], data: _IterableOf[_Operand[_Any]]) -> SaveSlices: ...
    class Inputs(_RawOpInputs[SaveSlices]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _JArray[_DataType]
        data: _Iterable[_Operand[_Any]]
        filename: _Operand[_TString]
        shapesAndSlices: _Operand[_TString]
        tensorNames: _Operand[_TString]

class SdcaFprint(_RawOp, _Operand[_TInt64]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_TInt64]: ...
    @staticmethod
    def create(scope: _Scope, input: _Operand[_TString]) -> SdcaFprint: ...
    def output(self) -> _Output[_TInt64]: ...
    class Inputs(_RawOpInputs[SdcaFprint]):
        def __init__(self, op: _GraphOperation) -> None: ...
        input: _Operand[_TString]

class SdcaOptimizer(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def adaptive(adaptive: bool) -> SdcaOptimizer.Options: ...
    @staticmethod
    def create(scope: _Scope, sparseExampleIndices: _IterableOf[_Operand[_TInt64]], sparseFeatureIndices: _IterableOf[_Operand[_TInt64]], sparseFeatureValues: _IterableOf[_Operand[_TFloat32]], denseFeatures: _IterableOf[_Operand[_TFloat32]], exampleWeights: _Operand[_TFloat32], exampleLabels: _Operand[_TFloat32], sparseIndices: _IterableOf[_Operand[_TInt64]], sparseWeights: _IterableOf[_Operand[_TFloat32]], denseWeights: _IterableOf[_Operand[_TFloat32]], exampleStateData: _Operand[_TFloat32], lossType: str, l1: float, l2: float, numLossPartitions: int, numInnerIterations: int, *options: SdcaOptimizer.Options) -> SdcaOptimizer: ...
    def outDeltaDenseWeights(self) -> _List[_Output[_TFloat32]]: ...
    def outDeltaSparseWeights(self) -> _List[_Output[_TFloat32]]: ...
    def outExampleStateData(self) -> _Output[_TFloat32]: ...
    class Options(_Object):
        def adaptive(self, adaptive: bool) -> SdcaOptimizer.Options: ...
    class Inputs(_RawOpInputs[SdcaOptimizer]):
        def __init__(self, op: _GraphOperation) -> None: ...
        adaptive: bool
        denseFeatures: _Iterable[_Operand[_TFloat32]]
        denseWeights: _Iterable[_Operand[_TFloat32]]
        exampleLabels: _Operand[_TFloat32]
        exampleStateData: _Operand[_TFloat32]
        exampleWeights: _Operand[_TFloat32]
        l1: _JFloat
        l2: _JFloat
        lossType: str
        numInnerIterations: _JLong
        numLossPartitions: _JLong
        sparseExampleIndices: _Iterable[_Operand[_TInt64]]
        sparseFeatureIndices: _Iterable[_Operand[_TInt64]]
        sparseFeatureValues: _Iterable[_Operand[_TFloat32]]
        sparseIndices: _Iterable[_Operand[_TInt64]]
        sparseWeights: _Iterable[_Operand[_TFloat32]]

class SdcaShrinkL1(_RawOp):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, weights: _IterableOf[_Operand[_TFloat32]], l1: float, l2: float) -> SdcaShrinkL1: ...
    class Inputs(_RawOpInputs[SdcaShrinkL1]):
        def __init__(self, op: _GraphOperation) -> None: ...
        l1: _JFloat
        l2: _JFloat
        weights: _Iterable[_Operand[_TFloat32]]

class SparseApplyAdadelta(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], accum: _Operand[_T_TType], accumUpdate: _Operand[_T_TType], lr: _Operand[_T_TType], rho: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: SparseApplyAdadelta.Options) -> SparseApplyAdadelta[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> SparseApplyAdadelta.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> SparseApplyAdadelta.Options: ...
    class Inputs(_RawOpInputs[SparseApplyAdadelta[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        accum: _Operand[_T_TType_nested_co]
        accumUpdate: _Operand[_T_TType_nested_co]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        lr: _Operand[_T_TType_nested_co]
        rho: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class SparseApplyAdagrad(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], accum: _Operand[_T_TType], lr: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: SparseApplyAdagrad.Options) -> SparseApplyAdagrad[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def updateSlots(updateSlots: bool) -> SparseApplyAdagrad.Options: ...
    @staticmethod
    def useLocking(useLocking: bool) -> SparseApplyAdagrad.Options: ...
    class Options(_Object):
        def updateSlots(self, updateSlots: bool) -> SparseApplyAdagrad.Options: ...
        def useLocking(self, useLocking: bool) -> SparseApplyAdagrad.Options: ...
    class Inputs(_RawOpInputs[SparseApplyAdagrad[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        accum: _Operand[_T_TType_nested_co]
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        lr: _Operand[_T_TType_nested_co]
        updateSlots: bool
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class SparseApplyAdagradDa(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], gradientAccumulator: _Operand[_T_TType], gradientSquaredAccumulator: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], lr: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], globalStep: _Operand[_TInt64], *options: SparseApplyAdagradDa.Options) -> SparseApplyAdagradDa[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> SparseApplyAdagradDa.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> SparseApplyAdagradDa.Options: ...
    class Inputs(_RawOpInputs[SparseApplyAdagradDa[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        globalStep: _Operand[_TInt64]
        grad: _Operand[_T_TType_nested_co]
        gradientAccumulator: _Operand[_T_TType_nested_co]
        gradientSquaredAccumulator: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class SparseApplyCenteredRmsProp(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], mg: _Operand[_T_TType], ms: _Operand[_T_TType], mom: _Operand[_T_TType], lr: _Operand[_T_TType], rho: _Operand[_T_TType], momentum: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: SparseApplyCenteredRmsProp.Options) -> SparseApplyCenteredRmsProp[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> SparseApplyCenteredRmsProp.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> SparseApplyCenteredRmsProp.Options: ...
    class Inputs(_RawOpInputs[SparseApplyCenteredRmsProp[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        lr: _Operand[_T_TType_nested_co]
        mg: _Operand[_T_TType_nested_co]
        mom: _Operand[_T_TType_nested_co]
        momentum: _Operand[_T_TType_nested_co]
        ms: _Operand[_T_TType_nested_co]
        rho: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class SparseApplyFtrl(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], accum: _Operand[_T_TType], linear: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], lr: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], l2Shrinkage: _Operand[_T_TType], lrPower: _Operand[_T_TType], *options: SparseApplyFtrl.Options) -> SparseApplyFtrl[_T_TType]: ...
    @staticmethod
    def multiplyLinearByLr(multiplyLinearByLr: bool) -> SparseApplyFtrl.Options: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> SparseApplyFtrl.Options: ...
    class Options(_Object):
        def multiplyLinearByLr(self, multiplyLinearByLr: bool) -> SparseApplyFtrl.Options: ...
        def useLocking(self, useLocking: bool) -> SparseApplyFtrl.Options: ...
    class Inputs(_RawOpInputs[SparseApplyFtrl[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        accum: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        l2Shrinkage: _Operand[_T_TType_nested_co]
        linear: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        lrPower: _Operand[_T_TType_nested_co]
        multiplyLinearByLr: bool
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class SparseApplyMomentum(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], accum: _Operand[_T_TType], lr: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], momentum: _Operand[_T_TType], *options: SparseApplyMomentum.Options) -> SparseApplyMomentum[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> SparseApplyMomentum.Options: ...
    @staticmethod
    def useNesterov(useNesterov: bool) -> SparseApplyMomentum.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> SparseApplyMomentum.Options: ...
        def useNesterov(self, useNesterov: bool) -> SparseApplyMomentum.Options: ...
    class Inputs(_RawOpInputs[SparseApplyMomentum[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        accum: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        lr: _Operand[_T_TType_nested_co]
        momentum: _Operand[_T_TType_nested_co]
        useLocking: bool
        useNesterov: bool
        var: _Operand[_T_TType_nested_co]

class SparseApplyProximalAdagrad(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], accum: _Operand[_T_TType], lr: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: SparseApplyProximalAdagrad.Options) -> SparseApplyProximalAdagrad[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> SparseApplyProximalAdagrad.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> SparseApplyProximalAdagrad.Options: ...
    class Inputs(_RawOpInputs[SparseApplyProximalAdagrad[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        accum: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        lr: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class SparseApplyProximalGradientDescent(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], alpha: _Operand[_T_TType], l1: _Operand[_T_TType], l2: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: SparseApplyProximalGradientDescent.Options) -> SparseApplyProximalGradientDescent[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> SparseApplyProximalGradientDescent.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> SparseApplyProximalGradientDescent.Options: ...
    class Inputs(_RawOpInputs[SparseApplyProximalGradientDescent[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        alpha: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        l1: _Operand[_T_TType_nested_co]
        l2: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class SparseApplyRmsProp(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, var: _Operand[_T_TType], ms: _Operand[_T_TType], mom: _Operand[_T_TType], lr: _Operand[_T_TType], rho: _Operand[_T_TType], momentum: _Operand[_T_TType], epsilon: _Operand[_T_TType], grad: _Operand[_T_TType], indices: _Operand[_TNumber], *options: SparseApplyRmsProp.Options) -> SparseApplyRmsProp[_T_TType]: ...
    def out(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def useLocking(useLocking: bool) -> SparseApplyRmsProp.Options: ...
    class Options(_Object):
        def useLocking(self, useLocking: bool) -> SparseApplyRmsProp.Options: ...
    class Inputs(_RawOpInputs[SparseApplyRmsProp[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        Tindices: _DataType
        epsilon: _Operand[_T_TType_nested_co]
        grad: _Operand[_T_TType_nested_co]
        indices: _Operand[_TNumber]
        lr: _Operand[_T_TType_nested_co]
        mom: _Operand[_T_TType_nested_co]
        momentum: _Operand[_T_TType_nested_co]
        ms: _Operand[_T_TType_nested_co]
        rho: _Operand[_T_TType_nested_co]
        useLocking: bool
        var: _Operand[_T_TType_nested_co]

class SymbolicGradient(_RawOp, _Iterable[_Operand[_TType]]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    @staticmethod
    def create(scope: _Scope, input: _IterableOf[_Operand[_Any]], Tout: _ListOf[_ClassOf[_TType]], f: _ConcreteFunction) -> SymbolicGradient: ...
    def iterator(self) -> _Iterator[_Operand[_TType]]: ...
    def output(self) -> _List[_Output[_Any]]: ...
    class Inputs(_RawOpInputs[SymbolicGradient]):
        def __init__(self, op: _GraphOperation) -> None: ...
        Tin: _JArray[_DataType]
        Tout: _JArray[_DataType]
        input: _Iterable[_Operand[_Any]]

class TileGrad(_RawOp, _Operand[_T_TType_co]):
    def __init__(self, operation: _Operation) -> None: ...
    OP_NAME: _ClassVar[str]
    def asOutput(self) -> _Output[_T_TType_co]: ...
    @staticmethod
    def create(scope: _Scope, input: _Operand[_T_TType], multiples: _Operand[_TInt32]) -> TileGrad[_T_TType]: ...
    def output(self) -> _Output[_T_TType_co]: ...
    class Inputs(_RawOpInputs[TileGrad[_T_TType_nested_co]]):
        def __init__(self, op: _GraphOperation) -> None: ...
        T: _DataType
        input: _Operand[_T_TType_nested_co]
        multiples: _Operand[_TInt32]
