"""Declares an op's cases."""

from __future__ import annotations

import importlib
import pkgutil
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from javacompat.conformance import cases as case_modules
from javacompat.conformance.program import Call, call, in_order
from javacompat.conformance.samples import reseed
from javacompat.conformance.tolerance import GRADIENT, STANDARD, Tolerance
from javacompat.spec.attrs import Array, TypedArray
from javacompat.spec.dtypes import DType
from javacompat.spec.op_defs import OpDef, op_def

# The types that NumPy and ml_dtypes can compute with.
PLAIN_DTYPES = tuple(
    dtype
    for dtype in DType
    if not dtype.name.startswith(("Q", "FLOAT8", "INT4", "UINT4", "INVALID", "RESOURCE", "VARIANT"))
)


class Case:
    """Calls whose outputs are compared. A bare `Call` is a case too. TensorFlow says whether it fails.

    gap: why the engines are known to differ here. It makes the op partial, and fails once they agree.
    java_fault: why the older TensorFlow in Java's jars has no usable answer here, so that the oracle decides.
    runs: how often to run the calls in one session, for ops with state.
    random: the values differ from run to run, so only types and shapes are compared.
    graph_only: why eager mode is left out. Calls with reference inputs or outputs need not say.
    feeds: values to feed for the first outputs of these calls, in a graph only.
    graph_version: the GraphDef version of the graph, for ops that newer graphs may not have.
    """

    def __init__(
        self,
        *roots: Call,
        tolerance: Tolerance = STANDARD,
        gap: str = "",
        java_fault: str = "",
        runs: int = 1,
        random: bool = False,
        graph_only: str = "",
        feeds: Mapping[Call, Array] | None = None,
        graph_version: int | None = None,
    ) -> None:
        self.roots = roots
        self.calls = in_order(roots)
        self.tolerance = tolerance
        self.gap = gap
        self.java_fault = java_fault
        self.runs = runs
        self.random = random
        self.graph_only = graph_only
        self.graph_version = graph_version
        self.feeds = {fed: TypedArray(value, DType.of(value.dtype)) for fed, value in (feeds or {}).items()}


class GradientTerms(NamedTuple):
    """How a call's gradient is compared.

    undefined: why neither of TensorFlow's gradients has a usable answer, so that nothing is compared.
    java_fault: why Java's has none, as when it crashes, so that Python's decides.
    """

    undefined: str = ""
    java_fault: str = ""
    tolerance: Tolerance = GRADIENT


CaseSource: TypeAlias = Callable[["Suite"], Iterable[Case | Call]]


@dataclass
class Suite:
    """The cases of one op. Calling it makes a call of that op."""

    name: str
    sources: list[CaseSource] = field(default_factory=list)
    # By the coverage requirement that no case can meet, why not.
    exemptions: dict[str, str] = field(default_factory=dict)
    # By reason, a test for calls on which TensorFlow's result is undefined. The fuzzer skips them.
    undefined: dict[str, Callable[[Call], bool]] = field(default_factory=dict)
    gradient_terms: list[tuple[Callable[[Call], bool], GradientTerms]] = field(default_factory=list)

    def __call__(self, *inputs: Any, **attrs: Any) -> Call:
        return call(self.name, *inputs, **attrs)

    @property
    def definition(self) -> OpDef:
        return op_def(self.name)

    def dtypes(self, attr: str = "T") -> list[DType]:
        """The plain types for which the op definition allows that attribute, and a CPU kernel exists."""
        allowed = self.definition.attrs[attr].allowed or PLAIN_DTYPES
        return [
            dtype
            for dtype in PLAIN_DTYPES
            if dtype in allowed
            and any(dtype in kernel.get(attr, (dtype,)) for kernel in self.definition.cpu_kernels)
        ]

    def cases(self) -> list[Case]:
        found = []
        for source in self.sources:
            reseed(self.name, source.__name__)
            found += [case if isinstance(case, Case) else Case(case) for case in source(self)]
        return found


_suites: dict[str, Suite] = {}


def cases(*ops: str) -> Callable[[CaseSource], CaseSource]:
    """Marks a generator of cases. It is called once for each op, with that op's suite."""

    def register(source: CaseSource) -> CaseSource:
        for op in ops:
            _suite(op).sources.append(source)
        return source

    return register


def exempt(*ops: str, requirement: str, reason: str) -> None:
    for op in ops:
        _suite(op).exemptions[requirement] = reason


def undefined(*ops: str, when: Callable[[Call], bool], reason: str) -> None:
    for op in ops:
        _suite(op).undefined[reason] = when


def is_undefined(case: Case) -> bool:
    suites = [(call, _suites[call.op]) for call in case.calls if call.op in _suites]
    return any(_passes(test, call) for call, suite in suites for test in suite.undefined.values())


def _passes(test: Callable[[Call], bool], call: Call) -> bool:
    """A drawn call may have types or shapes that the test cannot read. It then gets no excuse."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return test(call)
    except (ValueError, TypeError, LookupError):
        return False


def gradients(*ops: str, when: Callable[[Call], bool] = lambda call: True, **terms: Any) -> None:
    """Sets fields of `GradientTerms` for the calls of these ops that pass a test."""
    for op in ops:
        _suite(op).gradient_terms.append((when, GradientTerms(**terms)))


def gradient_terms(case: Case) -> GradientTerms:
    """What the case's calls ask for together. A looser tolerance for the values holds for gradients too."""
    suites = [(call, _suites[call.op]) for call in case.calls if call.op in _suites]
    found = [terms for call, suite in suites for when, terms in suite.gradient_terms if _passes(when, call)]
    own = GRADIENT._replace(scale=GRADIENT.scale * max(case.tolerance.scale, 1))
    loosest = max([own, *(terms.tolerance for terms in found)], key=lambda x: x.scale)
    return GradientTerms(
        "".join(terms.undefined for terms in found),
        "".join(terms.java_fault for terms in found),
        loosest._replace(
            signed_zeros=False,
            normwise=loosest.normwise or case.tolerance.normwise,
            doubles_as_floats=case.tolerance.doubles_as_floats,
        ),
    )


def all_suites() -> dict[str, Suite]:
    for module in pkgutil.iter_modules(case_modules.__path__):
        importlib.import_module(f"{case_modules.__name__}.{module.name}")
    return dict(sorted(_suites.items()))


def _suite(op: str) -> Suite:
    return _suites.setdefault(op, Suite(op))
