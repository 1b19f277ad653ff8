"""Makes training ops of an update rule: for reference and resource variables, dense and sparse."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

from javacompat.kernels import _indices, _shapes
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.kernels._threads import cuts, even_count, for_each
from javacompat.kernels._variables import TypedVariable, handle_in, variable_shape
from javacompat.spec.attrs import Array, Shape
from javacompat.spec.dtypes import DType
from javacompat.spec.op_defs import op_def
from javacompat.spec.status import Code, invalid

# Takes the dense op's inputs in their order, and its switches by name. The first are the values of the
# variables, and it gives their new values. It works element by element, so it may be given any part of them.
# It may write to those values.
Rule: TypeAlias = Callable[..., tuple[Array, ...]]
_Rule = TypeVar("_Rule", bound=Rule)
_Step: TypeAlias = Callable[[Sequence[Array], Array], tuple[Array, ...]]
# Refuses values of the scalar inputs, which it gets by name with the switches.
Check: TypeAlias = Callable[[dict[str, Any]], None]

# Few enough for the processor's cache, and enough that threads seldom meet at the interpreter's lock.
_ELEMENTS_AT_ONCE = 1 << 17
# The shapes of other resource ops' gradients are checked only when they run.
_GRADIENT_CHECKED_EARLY = ("ResourceApplyGradientDescent", "ResourceApplyProximalAdagrad")
_shape_of = operator.attrgetter("shape")


class Sparse(NamedTuple):
    """Where TensorFlow's sparse form of a rule goes its own way.

    atomic: a bad index changes nothing. Otherwise the rows before it are updated.
    empty_rows: rows may have no elements.
    check: refuses scalars that the dense form accepts.
    variant: further keywords for the rule.
    """

    atomic: bool = False
    empty_rows: bool = False
    check: Check | None = None
    variant: Mapping[str, Any] = MappingProxyType({})


def update_rule(
    name: str, *, check: Check | None = None, sparse: Sparse | None = None, references: bool = True
) -> Callable[[_Rule], _Rule]:
    """Registers `ResourceApply<name>`, with `references` `Apply<name>`, and with `sparse` their twins."""

    def register(rule: _Rule) -> _Rule:
        for kind in ("Resource", "") if references else ("Resource",):
            _register(f"{kind}Apply{name}", rule, check, None)
            if sparse:
                _register(
                    f"{kind}SparseApply{name}",
                    functools.partial(rule, **sparse.variant),
                    sparse.check or check,
                    sparse,
                )
        return rule

    return register


def _register(name: str, rule: Rule, check: Check | None, sparse: Sparse | None) -> None:
    # Made on first use, since reading the definitions of all these ops would slow every start.
    update = functools.cache(lambda: _Update(name, rule, check, sparse))

    @op(name, shape=lambda *inputs: update().shape(*inputs))
    def run(*inputs: Any, attrs: dict[str, Any]) -> TypedVariable | None:
        return update().run(inputs, attrs)


class _Update:
    """One op. Its inputs are variables, a gradient, perhaps indices, and scalars."""

    def __init__(self, name: str, rule: Rule, check: Check | None, sparse: Sparse | None) -> None:
        self._name, self._rule, self._check, self._sparse = name, rule, check, sparse
        self._by_handle = name.startswith("Resource")
        definition = op_def(name)
        self._inputs = [arg.name for arg in definition.inputs]
        self._variables = [arg.name for arg in definition.inputs if arg.is_ref or arg.dtype is DType.RESOURCE]
        self._gradient = "grad" if "grad" in self._inputs else "delta"
        # Among the inputs after the variables. The indices come next.
        self._gradient_position = self._inputs.index(self._gradient) - len(self._variables)
        self._scalars = [x for x in self._inputs if x not in (*self._variables, self._gradient, "indices")]
        self._switches = [
            key for key, x in definition.attrs.items() if x.kind == "bool" and key != "use_locking"
        ]
        self._check_shapes = functools.lru_cache(1024)(
            lambda *shapes: self._merged(dict(zip(self._inputs, shapes, strict=True)))
        )

    def shape(self, *inputs: Static) -> Shape | list[Shape]:
        shapes = {name: x.shape for name, x in zip(self._inputs, inputs, strict=True)}
        if self._by_handle:
            shapes |= zip(self._variables, map(variable_shape, inputs), strict=False)
            if self._name not in _GRADIENT_CHECKED_EARLY:
                shapes[self._gradient] = None
        shape = self._merged(shapes)
        return [] if self._by_handle else shape

    def _merged(self, shapes: dict[str, Shape]) -> Shape:
        """All that the inputs say of the variables' shape."""
        shape, gradient = shapes["var"], shapes[self._gradient]
        for name in self._variables[1:]:
            shape = _shapes.merge(shape, shapes[name], f"the shapes of var and {name}")
        for name in self._scalars:
            _shapes.with_rank(shapes[name], 0, name)
        if not self._sparse:
            return _shapes.merge(shape, gradient, f"the shapes of var and {self._gradient}")
        [count] = _shapes.with_rank(shapes["indices"], 1, "indices")
        _shapes.with_rank_at_least(gradient, 1, "grad")
        _shapes.merge_dim(count, _shapes.dim(gradient, 0), "the numbers of indices and of rows in grad")
        return _shapes.merge(
            shape, gradient and (None, *gradient[1:]), "the shapes of the rows of var and grad"
        )

    def run(self, inputs: Sequence[Any], attrs: dict[str, Any]) -> TypedVariable | None:
        count = len(self._variables)
        variables: Sequence[TypedVariable] = inputs[:count]
        if self._by_handle:
            variables = [handle_in(x, "variable").find(Code.INTERNAL) for x in inputs[:count]]
        # Locks are taken whatever `use_locking` says, and in one order so that two updates cannot deadlock.
        locked = []
        try:
            for variable in sorted(variables, key=id):
                variable.check_dtype(attrs["T"])
                variable.lock.acquire()
                locked.append(variable)
            self._apply(variables, list(inputs[count:]), attrs)
        finally:
            for variable in locked:
                variable.lock.release()
        return None if self._by_handle else variables[0]

    def _apply(self, variables: Sequence[TypedVariable], others: list[Array], attrs: dict[str, Any]) -> None:
        shapes, at = [variable.read().shape for variable in variables], self._gradient_position
        if self._sparse:
            others[at] = _without_spare_axes(others[at], len(shapes[0]))
        self._check_shapes(*shapes, *map(_shape_of, others))
        indices = others.pop(at + 1) if self._sparse else None
        gradient = others.pop(at)
        scalars = [x[()] for x in others]
        switches = {name: attrs[name] for name in self._switches} if self._switches else {}
        if self._check:
            self._check(dict(zip(self._scalars, scalars, strict=True)) | switches)
        rule, before, after = self._rule, scalars[:at], scalars[at:]

        def step(values: Sequence[Array], grad: Array) -> tuple[Array, ...]:
            return rule(*values, *before, grad, *after, **switches)

        if self._sparse and indices is not None:
            _update_rows(step, variables, gradient, indices, self._sparse)
        else:
            _update_in_blocks(step, variables, gradient)


def _without_spare_axes(gradient: Array, rank: int) -> Array:
    """A running op checks only the axes that the variable has. Further ones pass if they misplace nothing."""
    kept = gradient.shape[:rank]
    return gradient.reshape(kept) if rank and math.prod(kept) == gradient.size else gradient


def _write(variables: Sequence[TypedVariable], values: Sequence[Array]) -> None:
    for variable, value in zip(variables, values, strict=True):
        variable.write(value)


def _update_in_blocks(step: _Step, variables: Sequence[TypedVariable], gradient: Array) -> None:
    values, gradient = [variable.editable() for variable in variables], gradient.ravel()
    flat = list(map(np.ndarray.ravel, values))
    if gradient.size <= _ELEMENTS_AT_ONCE:
        _update(step, flat, gradient)
    else:
        blocks = cuts(gradient.size, even_count(gradient.size, _ELEMENTS_AT_ONCE), 16)
        for_each(lambda block: _update(step, [x[block] for x in flat], gradient[block]), blocks)
    _write(variables, values)


def _update(step: _Step, values: list[Array], gradient: Array) -> None:
    for position, updated in enumerate(step(values, gradient)):
        if updated is not values[position]:
            values[position][:] = updated


def _update_rows(
    step: _Step, variables: Sequence[TypedVariable], gradient: Array, indices: Array, sparse: Sparse
) -> None:
    if 0 in gradient.shape[1:] and not sparse.empty_rows:
        raise invalid(f"the rows of var are empty: it has shape {list(variables[0].shape)}")
    row_count = variables[0].shape[0]
    if sparse.atomic:
        _indices.check(indices, row_count)
    usable = np.logical_and.accumulate(~_indices.are_outside(indices, row_count)).sum()
    values = [variable.editable() for variable in variables]
    for turn in _turns(indices[:usable]):
        rows = indices[turn]
        for value, part in zip(values, step([x[rows] for x in values], gradient[turn]), strict=True):
            value[rows] = part
    _write(variables, values)
    _indices.check(indices, row_count)


def _turns(indices: Array) -> list[Array]:
    """The positions of each index's first occurrence, then of its second, and so on.

    A repeated index takes a step for each of its gradients, and the rows of one turn are all different.
    """
    order = np.argsort(indices, kind="stable")
    ascending = indices[order]
    occurrence = np.arange(len(order)) - np.searchsorted(ascending, ascending)
    return np.split(order[np.argsort(occurrence, kind="stable")], np.cumsum(np.bincount(occurrence))[:-1])
