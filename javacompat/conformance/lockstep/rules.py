"""Which ops, and which of their outputs, have one right answer that TensorFlow can give a second time."""

from __future__ import annotations

import functools
import warnings
from collections.abc import Callable, Collection, Iterable, Sequence

from javacompat.conformance.lockstep import freedom
from javacompat.conformance.program import Call
from javacompat.conformance.suite import all_suites
from javacompat.kernels import family_of, find_kernel
from javacompat.kernels._state import Variable
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.library import Library
from javacompat.runtime.native.binding import asks_for
from javacompat.spec.attrs import Array, Shape, TypedArray
from javacompat.spec.dtypes import HANDLES, DType
from javacompat.spec.op_defs import is_registered, op_def

# They route values, or call functions whose own nodes are compared.
_STRUCTURE = {
    *("Const", "Placeholder", "PlaceholderV2", "NoOp", "ControlTrigger", "LoopCond", "_SwitchN"),
    *("Switch", "Merge", "Enter", "Exit", "NextIteration"),
    *("RefSwitch", "RefMerge", "RefEnter", "RefExit", "RefNextIteration", "RefIdentity", "RefSelect"),
    *("Variable", "VariableV2", "VarHandleOp", "TemporaryVariable", "DestroyTemporaryVariable"),
    "DisableCopyOnRead",
}
_PASSING = ("Identity", "IdentityN", "StopGradient", "PlaceholderWithDefault", "Snapshot")

# Natively a tensor may be a view that takes no memory. Comparing it takes some 50 bytes for each element.
MOST_ELEMENTS = 2**26
TOO_LARGE = f"one of its tensors has more than {MOST_ELEMENTS:,} elements, or does not fit in memory"
_ACTS_OUTSIDE = "it would write or print a second time"
HIDDEN_STATE = "its state cannot be kept on TensorFlow from one op to the next"
_OF_THE_PROCESS = "its result describes the process that runs it"
NO_TWIN = "an input comes from an op that is not compared, or from state that threads share"
# Ops that are left out for these reasons do the same, and nothing more, if the whole program runs again.
REPEATABLE = frozenset({HIDDEN_STATE, NO_TWIN})
# By kernel family, or by op.
_LEFT_OUT = {
    **dict.fromkeys(("printing", "summary_writers", "debugging", "dataset_saving"), _ACTS_OUTSIDE),
    **dict.fromkeys(("Save", "SaveV2", "SaveSlices", "MergeV2Checkpoints", "WriteFile"), _ACTS_OUTSIDE),
    **dict.fromkeys(("DatasetToTFRecord", "ExperimentalDatasetToTFRecord"), _ACTS_OUTSIDE),
    **dict.fromkeys(("tensor_arrays", "stacks", "staging", "staging_maps", "session_tensors"), HIDDEN_STATE),
    **dict.fromkeys(("mutexes", "rendezvous", "request_batching", "record_input"), HIDDEN_STATE),
    **dict.fromkeys(("multi_device_iterators", "IteratorFromStringHandle"), HIDDEN_STATE),
    **dict.fromkeys(("IteratorFromStringHandleV2", "TakeManySparseFromTensorsMap"), HIDDEN_STATE),
    **dict.fromkeys(("AddSparseToTensorsMap", "AddManySparseToTensorsMap"), HIDDEN_STATE),
    **dict.fromkeys(("devices", "dataset_statistics", "IteratorToStringHandle"), _OF_THE_PROCESS),
}
# Of those families, the ops that only compute.
_HARMLESS = ("StringFormat", "HostConst", "DebugNumericSummaryV2")
# The outputs that may hold anything of the right type. Batch norm's are scratch space.
_OPEN_OUTPUTS: dict[str, Collection[int]] = {
    **dict.fromkeys(("FusedBatchNorm", "FusedBatchNormV2", "FusedBatchNormV3"), (3, 4, 5)),
    **dict.fromkeys(("FusedBatchNormGrad", "FusedBatchNormGradV2", "FusedBatchNormGradV3"), (3, 4)),
    "NonDeterministicInts": (0,),
    "StatefulRandomBinomial": (
        1,
    ),  # Its variable, which TensorFlow does not advance if the memory is shared.
}


def is_structure(invocation: Invocation) -> bool:
    op = invocation.op.name
    if op in _PASSING:
        return any(dtype in HANDLES for dtype in invocation.input_types)
    return op in _STRUCTURE or family_of(op) == "functional"


def why_left_out(invocation: Invocation, library: Library) -> str | None:
    """Whatever the inputs are."""
    op = invocation.op
    if op.name not in _HARMLESS and (reason := _LEFT_OUT.get(op.name) or _LEFT_OUT.get(family_of(op.name))):
        return reason
    if any(invocation.output_refs) and not any(invocation.input_refs):
        return HIDDEN_STATE
    if any(arg.is_ref and arg.dtype is DType.STRING for arg in op.inputs):  # The older form of a handle.
        return HIDDEN_STATE
    if op.legacy and has_handles(invocation) and asks_for(op.name, "legacy"):
        return "TensorFlow 1.15 may give it another meaning"
    if any(_has_state(function, library) for function in functions_of(invocation)):
        return "the function that it calls has state or effects"
    return None


def why_call_is_left_out(
    invocation: Invocation, inputs: Sequence[Array], sources: Sequence[Invocation], *, has_failed: bool
) -> str | None:
    """TensorFlow may abort on the calls that the cases call undefined, so it never gets one.

    `sources` are the calls that made its resources and variants.
    """
    op = invocation.op.name
    if op.endswith("UnbatchDataset") and any(() in _element_shapes(source) for source in sources):
        return "TensorFlow reads the length of a scalar from uninitialised memory"
    if op == "MapDefun" and has_failed and any(x.shape[:1] == (0,) for x in inputs):
        return "with no rows, a graph refuses what an eager call accepts"
    if op.startswith("CacheDataset") and any(inputs[1].flat):
        return _ACTS_OUTSIDE
    if not (kinds := _undefined_kinds(op)) or freedom.is_settled(op, inputs):
        return None
    operands = list(map(TypedArray, inputs, invocation.input_types))
    call = Call(op, invocation.grouped(operands), invocation.attrs)
    for reason, applies in kinds:
        try:
            with warnings.catch_warnings(action="ignore"):
                if applies(call):
                    return reason
        except (AssertionError, AttributeError, LookupError, TypeError, ValueError):
            if has_failed:  # The test needs the calls that made the inputs, and this call is a wrong one.
                return "it is a wrong call, on which TensorFlow might abort"
    return None


def is_too_large(tensors: Iterable[Array | Variable | None]) -> bool:
    arrays = (x.value if isinstance(x, Variable) else x for x in tensors)
    return any(x is not None and x.size > MOST_ELEMENTS for x in arrays)


def _element_shapes(dataset: Invocation) -> Sequence[Shape]:
    return dataset.attrs["output_shapes"].value if "output_shapes" in dataset.attrs else ()


def is_unseeded(invocation: Invocation, inputs: Sequence[Array], sources: Sequence[Invocation]) -> bool:
    attrs = invocation.attrs
    if invocation.op.name == "ShuffleDatasetV2":
        return any(source.op.name == "DummySeedGenerator" for source in sources)
    if "seed" in attrs and "seed2" in attrs:
        return not attrs["seed"].value and not attrs["seed2"].value
    named = dict(zip((arg.name for arg in invocation.op.inputs), invocation.grouped(inputs), strict=True))
    return "seed" in named and "seed2" in named and not named["seed"].any() and not named["seed2"].any()


def open_outputs(invocation: Invocation) -> Collection[int]:
    op, attrs = invocation.op.name, invocation.attrs
    if op == "Empty" and not attrs["init"].value:
        return (0,)
    return _OPEN_OUTPUTS.get(op, ())


def needs_graph(invocation: Invocation) -> bool:
    """It has no eager form: it was removed, a graph rewrites it, or it gives its node's name."""
    op = invocation.op
    kernel = find_kernel(op.name)
    return op.removed_in is not None or bool(kernel and kernel.runs_as) or op.name == "TensorSummary"


def has_handles(invocation: Invocation) -> bool:
    return any(dtype in HANDLES for dtype in invocation.input_types + invocation.output_types)


def functions_of(invocation: Invocation) -> list[str]:
    attrs = [attr for attr in invocation.attrs.values() if "func" in attr.kind]
    return [ref.name for kind, value in attrs for ref in ([value] if kind == "func" else value)]


def _has_state(name: str, library: Library) -> bool:
    """The sources of datasets count as stateful only so that they are never folded."""
    functions = library.closure(library.functions[name]) if name in library.functions else []
    ops = {node.op for function in functions for node in function.definition.node_def}
    return any(
        op_def(op).is_stateful and family_of(op) not in ("dataset_sources", "dataset_files", "functional")
        for op in filter(is_registered, ops)
    )


@functools.cache
def _undefined_kinds(op: str) -> list[tuple[str, Callable[[Call], bool]]]:
    suite = _suites().get(op)
    return list(suite.undefined.items()) if suite else []


_suites = functools.cache(all_suites)
