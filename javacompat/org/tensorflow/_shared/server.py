"""A server's methods, which are the same in both APIs."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from javacompat.java._declare import throws
from javacompat.java.lang import IllegalStateException, InterruptedException, Object
from javacompat.runtime.engine import Server, load_engine

from .errors import Translation


class ServerCore(Object, template=True):
    _exceptions: ClassVar[Translation]

    def _open(self, server_def: bytes) -> None:
        self._closing = threading.Lock()
        with self._exceptions:
            self._server: Server | None = load_engine().new_server(server_def)

    @contextmanager
    def _while_open(self) -> Iterator[Server]:
        if self._server is None:
            raise IllegalStateException("close() has been called on the Server")
        with self._exceptions:
            yield self._server

    def start(self) -> None:
        with self._while_open() as server:
            server.start()

    def stop(self) -> None:
        """TensorFlow cannot stop a server that has started. End its process instead."""
        with self._while_open() as server:
            server.stop()

    def join(self) -> None:
        with self._while_open() as server:
            server.join()

    @throws(InterruptedException)
    def close(self) -> None:
        with self._closing:
            if self._server is not None:
                self.stop()
                self._server = None
