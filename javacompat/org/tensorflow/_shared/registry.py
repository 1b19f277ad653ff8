"""The work of `TensorFlow`'s methods."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from javacompat.java.lang import UnsatisfiedLinkError
from javacompat.runtime.engine import load_engine
from javacompat.spec.status import OpError


def op_list(definitions: Iterable[str]) -> Any:
    """The protobuf library's `OpList`, from `OpDef`s in JSON."""
    from google.protobuf import json_format

    from javacompat.spec.protos import message_class

    message = message_class("tensorflow.OpList")()
    for definition in definitions:
        json_format.Parse(definition, message.op.add())
    return message


def load_ops(filename: str) -> Any:
    """The protobuf library's `OpList` of the ops in a compiled library."""
    from javacompat.spec.protos import message_class

    try:
        return message_class("tensorflow.OpList").FromString(load_engine().load_ops(filename))
    except OpError as error:
        raise UnsatisfiedLinkError(error.message) from None
