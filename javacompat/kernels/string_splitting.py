"""Ops that split each string of a vector into tokens, which form a row of a sparse matrix."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from javacompat.kernels import _shapes, _strings
from javacompat.kernels._registry import op
from javacompat.kernels._static import Static
from javacompat.spec.attrs import Array, Shape


def _tokens_shape(x: Static, separator: Static) -> list[Shape]:
    _shapes.with_rank(x.shape, 1, "the input")
    _shapes.with_rank(separator.shape, 0, "the separator")
    return [(None, 2), (None,), (2,)]


def _sparse_tokens(x: Array, split: Callable[[bytes], list[bytes]]) -> list[Array]:
    _shapes.with_rank(x.shape, 1, "the input")
    tokens, splits = _strings.ragged(list(map(split, x.tolist())))
    counts = np.diff(splits)
    rows = np.repeat(np.arange(len(x)), counts)
    columns = np.arange(len(tokens)) - splits[rows]
    return [np.stack([rows, columns], axis=1), tokens, np.array([len(x), counts.max(initial=0)])]


@op("StringSplit", shape=_tokens_shape)
def string_split(x: Array, delimiter: Array, *, skip_empty: bool) -> list[Array]:
    """Each byte of the delimiter separates tokens. Without any, each byte of the input is a token."""
    delimiters = _strings.scalar(delimiter, "the delimiter")
    first = delimiters[:1]
    to_first = bytes.maketrans(delimiters, first * len(delimiters))

    def split(text: bytes) -> list[bytes]:
        if not (text and delimiters):
            return [text[i : i + 1] for i in range(len(text))]
        tokens = text.translate(to_first).split(first)
        return list(filter(None, tokens)) if skip_empty else tokens

    return _sparse_tokens(x, split)


@op("StringSplitV2", shape=_tokens_shape)
def string_split_v2(x: Array, sep: Array, *, maxsplit: int) -> list[Array]:
    """An empty separator stands for any run of white space."""
    separator = _strings.scalar(sep, "the separator")

    def split_words(text: bytes) -> list[bytes]:
        # Unlike Python, TensorFlow keeps what is left after the last split even if that is nothing.
        words = text.split(None, maxsplit) if maxsplit else [text]
        return [*words, b""] if len(words) == maxsplit else words

    return _sparse_tokens(x, (lambda text: text.split(separator, maxsplit)) if separator else split_words)
