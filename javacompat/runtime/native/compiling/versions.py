"""Decides when steps are compiled, and which of their compiled versions serves a run."""

from __future__ import annotations

import contextvars
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from javacompat.runtime.graph import Node
from javacompat.runtime.native.overtaking import Step, run_in_order

if TYPE_CHECKING:
    from javacompat.runtime.native.compiling.source import Compiled

# Compiling a step costs about as much as adding its node did. Runs that are made once or twice are spared it.
FIRST_TRACED_RUN = 3
# The wait for each further version is this many times longer, so ever new shapes cost little.
_BACK_OFF = 4
_MOST_VERSIONS = 4
# Python's compiler takes some kilobytes for each.
MOST_STEPS = 50_000


class Versions:
    """Steps of which none waits. Threads may race to compile them, which only wastes the loser's work."""

    def __init__(
        self,
        steps: Sequence[Step],
        nodes: Sequence[Node | None],
        wanted: Sequence[int],
        context: contextvars.Context,
    ) -> None:
        self.steps = steps
        self._nodes = nodes
        self._wanted = wanted
        self._context = context
        self._versions: list[Compiled] = []
        self._misses = 0
        self._patience = FIRST_TRACED_RUN

    def run(self, given: Sequence[Any], blanks: Sequence[None] = ()) -> list[Any]:
        """Gives the wanted slots. `blanks` follow the given ones, and only the interpreter needs them."""
        for version in self._versions:
            outcome = self._context.copy().run(version.run, given)
            if isinstance(outcome, list):
                return outcome
            if outcome[0]:  # Past the first guard, steps have run.
                self._misses += 1
                if self._misses >= self._patience:
                    self._versions = [each for each in self._versions if each is not version]
                values = [*given, *blanks]
                run_in_order(values, version.hand_over(outcome, values, self.steps))
                break
        else:
            values = [*given, *blanks]
            self._misses += 1
            if self._misses < self._patience:
                run_in_order(values, self.steps)
            else:
                self._run_and_compile(values)
        return [values[slot] for slot in self._wanted]

    def _run_and_compile(self, values: list[Any]) -> None:
        from javacompat.runtime.native.compiling.source import Compiled
        from javacompat.runtime.native.compiling.tracing import trace

        self._misses, self._patience = 0, self._patience * _BACK_OFF
        program = self._context.copy().run(trace, values, self.steps, self._nodes, self._wanted)
        self._versions = [Compiled(program), *self._versions][:_MOST_VERSIONS]
