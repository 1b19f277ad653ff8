"""`TensorFlow`."""

from __future__ import annotations

from javacompat.java._arrays import JArray
from javacompat.java._declare import jbyte
from javacompat.java.lang import Object
from javacompat.org.tensorflow._shared.errors import not_null
from javacompat.org.tensorflow._shared.registry import load_ops, op_list
from javacompat.spec import LEGACY_RELEASE, legacy_op_defs

from ._protos import serialized


class TensorFlow(Object):
    @staticmethod
    def version() -> str:
        return LEGACY_RELEASE

    @staticmethod
    def registeredOpList() -> JArray[jbyte]:
        """A serialised `OpList` of that release's ops, with or without a native kernel, and without prose."""
        return serialized(op_list(map(legacy_op_defs.op_def_json, legacy_op_defs.op_names())))

    @staticmethod
    def loadLibrary(filename: str) -> JArray[jbyte]:
        """Needs the tensorflow engine. The others fail as Java does for a library that cannot be linked."""
        return serialized(load_ops(not_null(filename, "the file's name")))
