"""The native `Session`: a cache of plans."""

from __future__ import annotations

import threading
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from javacompat.runtime.engine import Options, Supervision
from javacompat.runtime.function_body import Bodies
from javacompat.runtime.graph import Node, Port
from javacompat.runtime.native.binding import Watcher
from javacompat.runtime.native.executor import Executor
from javacompat.runtime.native.plan import Plan
from javacompat.runtime.native.validation import FOR_CLUSTERS
from javacompat.spec.attrs import Array, TypedArray
from javacompat.spec.status import Code, OpError, invalid, unimplemented

# Each plan is as large as the part of the graph that it runs. Kernels and their state outlive it.
_MOST_PLANS = 256


class NativeSession:
    def __init__(self, options: Options, bodies: Bodies, watcher: Watcher | None = None) -> None:
        if options.target:
            raise unimplemented(f"A session cannot run on the server '{options.target}'. {FOR_CLUSTERS}")
        if options.cpu_count < 1:
            raise OpError(
                Code.NOT_FOUND, f"A session needs a CPU, but device_count gives {options.cpu_count}."
            )
        self._resources: dict[Any, Any] = {}
        self._executor = Executor(options, bodies, self._resources, watcher)
        self._plans: dict[Hashable, Plan] = {}
        self._caching = threading.Lock()

    def run(
        self,
        feeds: Mapping[Port, TypedArray],
        fetches: Sequence[Port],
        targets: Sequence[Node],
        supervision: Supervision | None = None,
    ) -> Sequence[Array]:
        key = (tuple(feeds), tuple(fetches), tuple(targets))
        plan = self._plans.get(key)
        if plan is None:
            if not fetches and not targets:
                raise invalid("Must specify at least one target to fetch or execute.")
            if both := feeds.keys() & fetches:
                raise invalid(f"{min(map(str, both))} is both fed and fetched.")
            with self._caching:
                if len(self._plans) >= _MOST_PLANS:
                    del self._plans[next(iter(self._plans))]
                plan = self._plans[key] = self._executor.plan(*key)
        arrays = []
        for port, value in feeds.items():
            if value.dtype is not port.dtype:
                raise invalid(f"'{port}' has type {port.dtype}, but was fed a tensor of type {value.dtype}")
            arrays.append(value.array)
        with self._executor.state as state:
            if supervision is None or (supervision.timeout_in_ms <= 0 and supervision.timings is None):
                results = plan.run(arrays)
            else:
                state.limit_time(supervision.timeout_in_ms)
                results = plan.run_supervised(arrays, supervision.timings)
            if plan.session_handles:
                from javacompat.kernels.session_tensors import keep_fetched

                keep_fetched(plan.session_handles, state, self._resources)
            return results

    def cancel_waits(self) -> None:
        """Fails each op that is waiting, or comes to wait. Other runs go on to their end."""
        self._executor.closing.begin()

    def close(self) -> None:
        self.cancel_waits()
        self._plans.clear()
        self._executor.close()
