"""Ops for the web-safe form of base64, which has - and _ in place of + and /."""

from __future__ import annotations

import base64
import re

from javacompat.kernels import _static, _strings
from javacompat.kernels._registry import op
from javacompat.spec.attrs import Array
from javacompat.spec.status import invalid

_DIGITS = re.compile(rb"[A-Za-z0-9_-]*")


@op("EncodeBase64", shape=_static.unchanged)
def encode_base64(x: Array, *, pad: bool) -> Array:
    unwanted = b"" if pad else b"="
    return _strings.mapped(lambda content: base64.urlsafe_b64encode(content).rstrip(unwanted), x)


def _decoded(text: bytes) -> bytes:
    """The padding may be left out, but not in part."""
    digits = text.rstrip(b"=")
    padded = digits + b"=" * (-len(digits) % 4)
    if len(digits) % 4 == 1 or len(text) not in (len(digits), len(padded)):
        raise invalid(f"base64 cannot have {len(digits)} digits and {len(text) - len(digits)} of padding")
    if not _DIGITS.fullmatch(digits):
        stray = _DIGITS.sub(b"", digits)[:1]
        raise invalid(f"{stray!r} is not a digit of web-safe base64, which has - and _ in place of + and /")
    return base64.urlsafe_b64decode(padded)


@op("DecodeBase64", shape=_static.unchanged)
def decode_base64(x: Array) -> Array:
    return _strings.mapped(_decoded, x)
