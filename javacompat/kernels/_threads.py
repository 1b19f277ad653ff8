"""Shares one kernel's work among threads. NumPy releases the interpreter's lock while it computes."""

from __future__ import annotations

import contextvars
import functools
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable
from queue import SimpleQueue
from typing import Any, TypeVar

from javacompat.kernels._state import THREADS

_Part = TypeVar("_Part")


def thread_count() -> int:
    return min(THREADS.get() or _cores(), _cores())


@functools.cache
def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def even_count(size: int, limit: int) -> int:
    """The fewest pieces of at most `limit` that give each thread the same number."""
    threads = thread_count()
    return -(-size // (limit * threads)) * threads


def cuts(size: int, pieces: int, multiple: int = 1) -> list[slice]:
    """At most that many runs of similar length."""
    step = -(-size // (pieces * multiple)) * multiple or 1
    return [slice(start, start + step) for start in range(0, size, step)]


def for_each(work: Callable[[_Part], object], parts: Iterable[_Part]) -> None:
    """Returns when all are done. The caller takes parts too, so a busy pool only costs the speed it adds."""
    job = _Job(work, parts)
    helpers = [threading.Lock() for _ in range(min(thread_count(), len(job.parts)) - 1)]
    try:
        for is_busy in helpers:
            _pool.put(functools.partial(contextvars.copy_context().run, job.help_out, is_busy), len(helpers))
        job.work_through()
    finally:
        job.parts.clear()
        for is_busy in helpers:
            with is_busy:
                pass
        del job.work  # A helper that is yet to wake must not keep the arrays.
    if job.errors:
        raise job.errors.pop()


class _Job:
    def __init__(self, work: Callable[[Any], object], parts: Iterable[Any]) -> None:
        self.work = work
        self.parts = deque(parts)
        self.errors: list[Exception] = []

    def work_through(self) -> None:
        while True:
            try:
                part = self.parts.popleft()
            except IndexError:
                return
            self.work(part)

    def help_out(self, is_busy: threading.Lock) -> None:
        with is_busy:
            try:
                self.work_through()
            except Exception as error:
                self.errors.append(error)


class _Pool:
    """Unlike `ThreadPoolExecutor`, it serves the threads that go on after the main one has ended."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._tasks: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._size = 0

    def put(self, task: Callable[[], None], threads: int) -> None:
        if self._size < threads:
            try:
                threading.Thread(target=self._serve, name="javacompat kernel", daemon=True).start()
            except RuntimeError:  # The system has no thread to give, or Python is shutting down.
                return
            self._size += 1
        self._tasks.put(task)

    def _serve(self) -> None:
        while True:
            self._tasks.get()()


class _OneBlasThread:
    """While any thread is within it, BLAS starts none of its own. The last to leave restores the setting.

    BLAS's threads spin between calls, so they would take the cores from ours, and on a busy machine they make
    a product many times slower.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self._settings: list[tuple[Any, int]] = []

    @functools.cached_property
    def _libraries(self) -> list[Any]:
        from threadpoolctl import ThreadpoolController

        return list(ThreadpoolController().select(user_api="blas").lib_controllers)

    def __enter__(self) -> None:
        with self._lock:
            if not self._users:
                self._settings = [
                    (each, count) for each in self._libraries if (count := each.num_threads) != 1
                ]
                for library, _ in self._settings:
                    library.set_num_threads(1)
            self._users += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                for library, count in self._settings:
                    library.set_num_threads(count)

    def reset(self) -> None:
        self._lock = threading.Lock()
        if self._users:
            self._users = 1
            self.__exit__()


_pool = _Pool()
one_blas_thread = _OneBlasThread()

if hasattr(os, "register_at_fork"):  # A child has none of its parent's other threads.
    os.register_at_fork(after_in_child=_pool.reset)
    os.register_at_fork(after_in_child=one_blas_thread.reset)
