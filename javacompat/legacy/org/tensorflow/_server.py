"""`Server`."""

from __future__ import annotations

import numpy as np

from javacompat.java._declare import ArrayOf, jbyte
from javacompat.java.lang import AutoCloseable
from javacompat.org.tensorflow._shared.errors import not_null
from javacompat.org.tensorflow._shared.server import ServerCore

from ._status import java_exceptions


class Server(ServerCore, AutoCloseable):
    """One task of a cluster, on the tensorflow engine. It listens on every interface, and checks no one."""

    _exceptions = java_exceptions

    def __init__(self, serverDef: ArrayOf[jbyte]) -> None:
        """`serverDef` is a serialised `ServerDef`."""
        self._open(np.asarray(not_null(serverDef, "the ServerDef")).tobytes())
