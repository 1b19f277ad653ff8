"""A task of a cluster, on TensorFlow's distributed runtime."""

from __future__ import annotations

import threading

from tensorflow.python.client import pywrap_tf_session as c_api

from javacompat.kernels._state import NAP_SECONDS
from javacompat.runtime.tensorflow_engine.crossing import op_errors


class TensorFlowServer:
    def __init__(self, server_def: bytes) -> None:
        with op_errors():
            self._server = c_api.TF_NewServer(server_def)

    def start(self) -> None:
        with op_errors():
            c_api.TF_ServerStart(self._server)

    def stop(self) -> None:
        with op_errors():
            c_api.TF_ServerStop(self._server)

    def join(self) -> None:
        """A started server never ends, and TensorFlow would wait for it deaf to Ctrl-C."""
        waiter = threading.Thread(target=c_api.TF_ServerJoin, args=(self._server,), daemon=True)
        waiter.start()
        while waiter.is_alive():
            waiter.join(NAP_SECONDS)
