"""Runs each op of a session on both engines, and judges the outcome."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from javacompat.conformance.comparison import error_size, value_difference
from javacompat.conformance.lockstep import freedom, rules
from javacompat.conformance.lockstep.difference import Place
from javacompat.conformance.lockstep.history import Produced, Record
from javacompat.conformance.lockstep.operands import Operands, changed
from javacompat.conformance.lockstep.reproduction import write_reproduction
from javacompat.conformance.lockstep.rounding import is_rounding
from javacompat.conformance.lockstep.second_run import SecondRun, only_reads
from javacompat.conformance.lockstep.twins import Twin, Twins
from javacompat.conformance.tolerance import STANDARD, TOLERANCES
from javacompat.kernels import family_of, find_kernel
from javacompat.kernels._state import Variable
from javacompat.runtime.engine import Run
from javacompat.runtime.graph import Node
from javacompat.runtime.invocation import Invocation
from javacompat.runtime.library import Library
from javacompat.runtime.native.binding import asks_for
from javacompat.spec.attrs import Array, Attr, TypedArray
from javacompat.spec.dtypes import HANDLES, DType
from javacompat.spec.op_defs import op_def
from javacompat.spec.status import Code, OpError

_UNSEEDED = "it is unseeded, so only its types are compared"
_BOUNDS = STANDARD._replace(signed_zeros=False)
_EMPTY = Attr("string", "")
_WIDER = {dtype: DType.COMPLEX128 if "COMPLEX" in dtype.name else DType.DOUBLE for dtype in TOLERANCES}


class Finding(NamedTuple):
    description: str
    error: float
    # Writes the file, and gives it with a line of advice.
    reproduction: Callable[[], tuple[Path | None, str]]


class Observer(Protocol):
    """If `stands_in`, a run goes on with TensorFlow's outputs where the native ones are wrong or missing."""

    stands_in: bool

    def agrees(self, place: Place, error: float) -> None: ...

    def leaves_out(self, place: Place, reason: str) -> None: ...

    def differs(self, place: Place, finding: Finding) -> None: ...


class SessionWatcher:
    """The native engine's `Watcher`."""

    def __init__(self, library: Library, observer: Observer) -> None:
        self.library = library
        self.observer = observer
        self.tensorflow = SecondRun(library)
        self.twins = Twins()

    def __call__(self, invocation: Invocation, node: Node | None, bind: Callable[[Invocation], Run]) -> Run:
        if rules.is_structure(invocation):
            return bind(invocation)
        op = invocation.op.name
        place = Place(op, node.name, node.function, node.line) if node else Place(op)
        return _WatchedOp(self, invocation, place, bind).run


class _WatchedOp:
    def __init__(
        self, session: SessionWatcher, invocation: Invocation, place: Place, bind: Callable[[Invocation], Run]
    ) -> None:
        self._session = session
        self._invocation = invocation
        self._place = place
        self._left_out = rules.why_left_out(invocation, session.library)
        is_missing = session.observer.stands_in and not self._left_out and find_kernel(place.op) is None
        self._native = self._judged = _no_kernel if is_missing else bind(invocation)
        if invocation.op.legacy and not self._left_out and asks_for(place.op, "legacy"):
            # The installed TensorFlow can judge the kernel only as the current API has it.
            self._judged = bind(Invocation(op_def(place.op), invocation.attrs))
        # The place in a seeded random stream is state like any other.
        is_seeded = any(attr.value for name, attr in invocation.attrs.items() if name in ("seed", "seed2"))
        self._stream = Twin(np.empty(0), None, changes=invocation.op.is_stateful and is_seeded)

    @functools.cached_property
    def _eager(self) -> Run:
        # A plain call with neither outputs nor state is pruned, where a graph's node runs and may fail.
        must_run = self._invocation.op.is_stateful or not self._invocation.output_types
        own_kernel = must_run and bool(self._place.node)
        functions = rules.functions_of(self._invocation)
        return self._session.tensorflow.prepare(self._invocation, functions, own_kernel=own_kernel)

    def run(self, *inputs: Any) -> Sequence[Any]:
        __tracebackhide__ = True
        with ExitStack() as stack:
            operands = Operands(self._invocation, inputs, self._session.twins, stack)
            stack.enter_context(self._session.twins.using([self._stream]))
            try:
                ours = _outcome(self._judged, *inputs)
            except BaseException:
                operands.lose_twins()
                raise
            ours = self._compare(operands, ours)
        if self._judged is not self._native:
            return self._native(*inputs)
        if isinstance(ours, OpError):
            raise ours
        return ours

    def _compare(self, operands: Operands, ours: Sequence[Any] | OpError) -> Sequence[Any] | OpError:
        """Gives the outcome with which the run goes on."""
        __tracebackhide__ = True
        invocation, observer = self._invocation, self._session.observer
        is_unseeded = rules.is_unseeded(invocation, operands.arrays, operands.sources())
        if reason := self._why_left_out(operands, ours, is_unseeded=is_unseeded):
            return self._leave_out(operands, ours, reason)
        theirs = _outcome(self._on_tensorflow, operands)
        if operands.has_lost_twins or self._stream.value is None:
            return self._leave_out(operands, ours, rules.NO_TWIN)
        record = operands.record(self._place.node)
        if isinstance(ours, OpError) or isinstance(theirs, OpError):
            description, error = self._failure_difference(ours, theirs, operands), math.inf
        else:
            description, error = self._value_difference(ours, theirs, operands, is_unseeded=is_unseeded)
            if description and self._varies(operands, theirs):
                return self._leave_out(operands, ours, "TensorFlow's own result changes from run to run")
        if description is None:
            self._add_twins(operands, ours, theirs, record)
            if is_unseeded:
                observer.leaves_out(self._place, _UNSEEDED)
            else:
                observer.agrees(self._place, 0 if isinstance(ours, OpError) else error)
            return ours
        operands.lose_twins()
        reproduction = functools.partial(write_reproduction, record, self._session.library)
        observer.differs(self._place, Finding(description, error, reproduction))
        return ours if rules.has_handles(invocation) or operands.variables else theirs

    def _why_left_out(
        self, operands: Operands, ours: Sequence[Any] | OpError, *, is_unseeded: bool
    ) -> str | None:
        invocation = self._invocation
        if self._left_out:
            return self._left_out
        if operands.has_lost_twins or self._stream.value is None:
            return rules.NO_TWIN
        if is_unseeded and rules.has_handles(invocation):
            return "it is unseeded"
        if isinstance(ours, OpError) and ours.code in (Code.CANCELLED, Code.DEADLINE_EXCEEDED):
            return "it was cut short"
        if isinstance(ours, OpError) and ours.code is Code.RESOURCE_EXHAUSTED:
            return rules.TOO_LARGE
        if rules.is_too_large([*operands.values(), *(() if isinstance(ours, OpError) else ours)]):
            return rules.TOO_LARGE
        if not (
            self._place.node or invocation.output_types or invocation.op.is_stateful or operands.variables
        ):
            return "it has neither a result nor an effect"
        if operands.has_hidden_state:
            return rules.HIDDEN_STATE
        has_failed = isinstance(ours, OpError)
        return rules.why_call_is_left_out(
            invocation, operands.arrays, operands.sources(), has_failed=has_failed
        )

    def _varies(self, operands: Operands, theirs: Sequence[Any]) -> bool:
        """As an op does that adds noise without a seed."""
        if operands.variables or rules.has_handles(self._invocation):
            return False
        again = self._rerun(operands, lambda x: x, False) or theirs
        results = zip(again, theirs, self._invocation.output_types, strict=True)
        return any(value_difference(TypedArray(x, t), TypedArray(y, t), _BOUNDS) for x, y, t in results)

    def _leave_out(
        self, operands: Operands, ours: Sequence[Any] | OpError, reason: str
    ) -> Sequence[Any] | OpError:
        operands.lose_twins()
        self._stream.lose()
        if any(self._invocation.output_refs) and self._invocation.attrs.get("shared_name", _EMPTY).value:
            self._session.twins.lose_resources()  # The older handle may reach any of them unseen.
        if not isinstance(ours, OpError):
            for native, dtype in zip(ours, self._invocation.output_types, strict=True):
                if dtype is DType.RESOURCE:
                    self._session.twins.add(native, dtype, None, None)
        self._session.observer.leaves_out(self._place, reason)
        return ours

    def _on_tensorflow(self, operands: Operands) -> Sequence[Any]:
        if self._uses_graph(operands):
            return self._session.tensorflow.in_graph(self._invocation, operands.items, self._place.node)
        arrays = operands.for_tensorflow
        # TensorFlow borrows the arrays, and the ops of this family write to theirs.
        return self._eager(*(map(np.copy, arrays) if family_of(self._place.op) == "inplace" else arrays))

    def _uses_graph(self, operands: Operands) -> bool:
        invocation = self._invocation
        is_plain_node = bool(self._place.node) and not rules.has_handles(invocation)
        return bool(operands.variables) or (is_plain_node and rules.needs_graph(invocation))

    def _add_twins(self, operands: Operands, ours: Any, theirs: Any, record: Record | None) -> None:
        if not rules.has_handles(self._invocation) or operands.variables:
            return
        record = None if record is None or record.is_too_long else record
        operands.note_use(record)
        if not isinstance(ours, OpError):
            for position, dtype in enumerate(self._invocation.output_types):
                if dtype in HANDLES:
                    origin = Produced(record, position) if record else None
                    self._session.twins.add(ours[position], dtype, theirs[position], origin)

    def _failure_difference(self, ours: object, theirs: object, operands: Operands) -> str | None:
        if self._judged is _no_kernel:
            return "the native engine has no kernel for it"
        if isinstance(ours, OpError) and isinstance(theirs, OpError):
            # A graph gives some failures other codes than an eager call does.
            is_same_mode = bool(self._place.node) == self._uses_graph(operands)
            if ours.code is theirs.code or not is_same_mode or "'utf-8' codec can't" in theirs.message:
                return None
        return f"native {_story(ours)}; TensorFlow {_story(theirs)}"

    def _value_difference(
        self, ours: Sequence[Any], theirs: Sequence[Any], operands: Operands, *, is_unseeded: bool
    ) -> tuple[str | None, float]:
        invocation, form = self._invocation, ""
        op = invocation.op.name
        if freedom.has_freedom(op) and all(x.shape == y.shape for x, y in zip(ours, theirs, strict=True)):
            ours, theirs = (freedom.common_form(op, operands.arrays, each) for each in (ours, theirs))
            form = f", {freedom.IN_COMMON_FORM},"

        def rerun(position: int, change: Callable[[Array], Array], wider: bool) -> Any:
            again = self._rerun(operands, change, wider)
            return again and freedom.common_form(op, operands.arrays, again)[position]

        results = [
            (f"output {position}{form}", x.value if isinstance(x, Variable) else x, dtype)
            for position, (x, dtype) in enumerate(zip(ours, invocation.output_types, strict=True))
        ]
        if not only_reads(invocation):
            results += operands.variables_now()
        unspecified = range(len(results)) if is_unseeded else rules.open_outputs(invocation)
        worst = 0.0
        for position, ((subject, actual, dtype), expected) in enumerate(zip(results, theirs, strict=True)):
            if dtype in HANDLES or position in unspecified or (actual is None and expected is None):
                continue
            if actual is None or expected is None:
                return (
                    f"{subject} has a value only on {'TensorFlow' if actual is None else 'native'}",
                    math.inf,
                )
            error = error_size(actual, expected)
            worst = max(worst, error)
            is_alike = actual.shape == expected.shape and actual.dtype == expected.dtype
            if is_alike and dtype in TOLERANCES:
                again = functools.partial(rerun, position)
                if not error or is_rounding(op, actual, expected, dtype, again):
                    continue
            if text := value_difference(TypedArray(actual, dtype), TypedArray(expected, dtype), _BOUNDS):
                return f"{subject} {text}", error
        return None, worst

    def _rerun(
        self, operands: Operands, change: Callable[[Array], Array], wider: bool
    ) -> Sequence[Any] | None:
        invocation = self._invocation
        if invocation.op.is_stateful and not operands.variables:
            return None
        types = _WIDER if wider else {}
        attrs = {
            key: Attr(k, types.get(v, v) if k == "type" else v) for key, (k, v) in invocation.attrs.items()
        }
        try:
            invocation = Invocation(invocation.op, attrs)
            items = changed(operands.items, change, types)
            if self._uses_graph(operands):
                return self._session.tensorflow.in_graph(invocation, items, self._place.node)
            if invocation.names_functions or rules.has_handles(invocation):
                return None
            if tuple(item.dtype for item in items) != invocation.input_types:  # The op fixes a type.
                return None
            return self._session.tensorflow.prepare(invocation, ())(*(item.array for item in items))
        except OpError:
            return None


def _outcome(run: Callable[..., Sequence[Any]], *inputs: Any) -> Sequence[Any] | OpError:
    try:
        return run(*inputs)
    except OpError as error:
        return error


def _no_kernel(*_: Array) -> Sequence[Array]:
    raise OpError(Code.UNIMPLEMENTED, "the native engine has no kernel for it")


def _story(outcome: object) -> str:
    if not isinstance(outcome, OpError):
        return "succeeds"
    return f"fails with {outcome.code.name} ({' '.join(outcome.message.split())[:300]})"
