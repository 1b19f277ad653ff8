"""`Server`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from javacompat.java.lang import AutoCloseable

from ._shared.errors import not_null
from ._shared.server import ServerCore
from ._status import java_exceptions
from ._values import message_of

if TYPE_CHECKING:
    from .proto import ServerDef


class Server(ServerCore, AutoCloseable):
    """One task of a cluster, on the tensorflow engine. It listens on every interface, and checks no one."""

    _exceptions = java_exceptions

    def __init__(self, serverDef: ServerDef) -> None:
        self._open(message_of(not_null(serverDef, "the ServerDef")).SerializeToString())
