"""Calls to a session's server. TensorFlow waits for ever for one that has died, and is deaf to Ctrl-C."""

from __future__ import annotations

import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar
from urllib.parse import urlsplit

from javacompat.spec.status import Code, OpError

_Result = TypeVar("_Result")

_PROBE_SECONDS = 1
# A server closes a session on each task of its cluster, and waits for one that has died.
_CLOSING_SECONDS = 5


class Remote:
    """A server is waited for until it has first answered, since a cluster's tasks start in any order."""

    def __init__(self, target: str) -> None:
        self._target = target
        self._has_listened: bool | None = None
        self._has_died = False

    def call(self, action: Callable[[], _Result]) -> _Result:
        if not self._has_died:
            outcome = _in_background(action)
            while not self._has_died and not wait([outcome], _PROBE_SECONDS).done:
                if self._has_listened and isinstance(self._probe(), ConnectionRefusedError):
                    self._has_died = True
            if outcome.done():
                if self._has_listened is None and not outcome.exception():
                    self._has_listened = self._probe() is None  # Behind a proxy it may never seem to.
                return outcome.result()
        raise OpError(Code.UNAVAILABLE, f"The server at {self._target} has ended, and the session with it")

    def close(self, action: Callable[[], None]) -> None:
        wait([_in_background(action)], 0 if self._has_died else _CLOSING_SECONDS)

    def _probe(self) -> Exception | None:
        try:
            address = urlsplit(self._target)
            socket.create_connection((address.hostname, address.port or 0), _PROBE_SECONDS).close()
        except (OSError, ValueError) as error:
            return error
        return None


def _in_background(action: Callable[[], _Result]) -> Future[_Result]:
    """Unlike an executor's, the thread does not keep the process alive."""
    outcome: Future[_Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(action())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome
