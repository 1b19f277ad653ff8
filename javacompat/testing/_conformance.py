"""`assert_conforms`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from javacompat.runtime.engine import use_engine

from ._environments import environment

if TYPE_CHECKING:
    from javacompat.org.tensorflow.op import Ops


def assert_conforms(program: Callable[[Ops], object], *, eager: bool = True, graph: bool = True) -> None:
    """Runs a program in lockstep, eagerly and in a graph. It raises `LockstepError` at a difference.

    The program takes an `Ops`. It returns what a graph must run: an operand or an op, or several.
    One that runs sessions of its own returns None.
    """
    __tracebackhide__ = True
    if not callable(program):
        raise TypeError(f"assert_conforms takes a function of an Ops, and this is a {type(program).__name__}")
    if not (eager or graph):
        raise ValueError("assert_conforms needs one of `eager` and `graph`")
    with use_engine("lockstep"):
        from javacompat.conformance.lockstep.engine import STOPPER

        for mode in ["eager"] * eager + ["graph"] * graph:
            with STOPPER.keeping_score() as score, environment(mode) as current:
                if (wanted := program(current.tf)) is not None:
                    current.evaluate(wanted)
            if score.errors:  # The program caught it.
                raise score.errors[0]
            if not score.compared:
                raise AssertionError(
                    f"in {mode} mode no op was compared. Does the program return its results?"
                )
