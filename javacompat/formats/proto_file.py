"""Files that hold one `SavedModel` or `GraphDef`, in protobuf's binary or text format."""

from __future__ import annotations

import os
from typing import Any

from google.protobuf import text_format
from google.protobuf.message import DecodeError

from javacompat.codecs import varints
from javacompat.codecs.files import reading
from javacompat.spec.protos import message_class
from javacompat.spec.status import Code, OpError

MOST_BINARY_BYTES = 2**31 - 1  # protobuf's own limit.
MOST_TEXT_BYTES = 2**29
_VARINT, _DELIMITED = 0, 2
_LAST_OUTER_FIELD = 5  # Of a SavedModel or a GraphDef.
_LONGEST_CAUSE = 300  # The text parser quotes the whole line, which may be a whole tensor.


def read_binary(path: str, type_name: str) -> Any:
    """`type_name` is that of a message in TensorFlow's package."""
    content = _content(path, MOST_BINARY_BYTES)
    try:
        return message_class(f"tensorflow.{type_name}").FromString(content)
    except DecodeError:
        kind = f"binary {type_name}"
    if _is_cut_short(content):
        raise _unreadable(path, kind, f"it is truncated after {len(content)} bytes", Code.OUT_OF_RANGE)
    raise _unreadable(path, kind, "it has been altered, or is another kind of file")


def read_text(path: str, type_name: str) -> Any:
    message = message_class(f"tensorflow.{type_name}")()
    try:
        text = _content(path, MOST_TEXT_BYTES).decode("utf-8-sig")
        # The pool knows the messages that are spelled out inside an `Any`, such as assets.
        return text_format.Parse(text, message, descriptor_pool=message.DESCRIPTOR.file.pool)
    except UnicodeDecodeError as error:
        cause = f"byte {error.start} is not UTF-8. Save the file as UTF-8"
    except RecursionError:
        cause = "its messages are nested too deeply"
    except (text_format.ParseError, ValueError) as error:
        cause = _shortened(str(error))
    raise _unreadable(path, f"text {type_name}", cause)


def _content(path: str, most_bytes: int) -> bytes:
    with reading(path) as file:
        if (size := os.fstat(file.fileno()).st_size) > most_bytes:
            raise OpError(Code.DATA_LOSS, f"{path} has {size} bytes, and the limit is {most_bytes}")
        return file.read(size)


def _is_cut_short(content: bytes) -> bool:
    """Whether the last of the outermost fields, which are all numbers or messages, runs past the end."""
    position = 0
    while position < len(content):
        try:
            (tag, value), position = varints.decode(content, 2, position)
        except ValueError:
            return len(content) - position < varints.MAX_BYTES
        if not 0 < tag >> 3 <= _LAST_OUTER_FIELD or tag & 7 not in (_VARINT, _DELIMITED):
            return False
        position += value if tag & 7 == _DELIMITED else 0
    return position > len(content)


def _shortened(text: str) -> str:
    half = _LONGEST_CAUSE // 2
    return text if len(text) <= _LONGEST_CAUSE else f"{text[:half]} ... {text[-half:]}"


def _unreadable(path: str, kind: str, cause: str, code: Code = Code.DATA_LOSS) -> OpError:
    return OpError(code, f"Can't parse {path} as a {kind}: {cause}")
