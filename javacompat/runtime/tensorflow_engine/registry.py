"""The ops that the installed TensorFlow has beyond the mirrored release, and compiled plugins."""

from __future__ import annotations

import tensorflow as tf
from tensorflow.python.client import pywrap_tf_session as c_api
from tensorflow.python.framework import op_def_registry

from javacompat.codecs.op_def import read_op_def
from javacompat.runtime.tensorflow_engine.crossing import op_errors
from javacompat.spec.op_defs import OpDef
from javacompat.spec.status import Code, OpError

_definitions: dict[str, OpDef] = {}


def installed_op(name: str) -> OpDef:
    if name not in _definitions:
        if (proto := op_def_registry.get(name) if name.isprintable() else None) is None:
            raise OpError(Code.NOT_FOUND, f"Op type not registered '{name}' in TensorFlow {tf.__version__}")
        _definitions[name] = read_op_def(proto)
    return _definitions[name]


def load_ops(filename: str) -> bytes:
    with op_errors():
        library = c_api.TF_LoadLibrary(filename)
    try:
        return bytes(c_api.TF_GetOpList(library))
    finally:
        c_api.TF_DeleteLibraryHandle(library)  # The library stays linked.


def load_file_system(filename: str) -> None:
    with op_errors():
        c_api.TF_RegisterFilesystemPlugin(filename)
