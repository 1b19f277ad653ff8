"""The engine that runs on real TensorFlow. This module is an `Engine`.

It goes through the bindings of TensorFlow's C API, which Java uses too. The public Python API would add
checks, casts and exception types of its own, and this engine is the oracle for what Java sees.
"""

from __future__ import annotations

from javacompat.runtime.engine import Options
from javacompat.runtime.library import Library
from javacompat.spec import VERIFIED_RELEASE

try:
    import tensorflow  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "The tensorflow and lockstep engines need TensorFlow. "
        f"Install it with: pip install 'tensorflow=={VERIFIED_RELEASE}.*'",
        name="tensorflow",
    ) from error

from javacompat.runtime.tensorflow_engine.eager import TensorFlowContext
from javacompat.runtime.tensorflow_engine.graphs import TensorFlowGraph
from javacompat.runtime.tensorflow_engine.registry import installed_op, load_file_system, load_ops
from javacompat.runtime.tensorflow_engine.server import TensorFlowServer as new_server

__all__ = ["eager_context", "graph_backend", "load_file_system", "load_ops", "new_server"]


def eager_context(options: Options, library: Library) -> TensorFlowContext:
    library.find_other_op = installed_op
    return TensorFlowContext(options, library)


def graph_backend(library: Library) -> TensorFlowGraph:
    library.find_other_op = installed_op
    return TensorFlowGraph(library)
