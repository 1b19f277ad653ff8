"""File names and file errors as TensorFlow has them, and writing that loses nothing."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from javacompat.spec.status import Code, OpError, invalid, unimplemented

_CODES = {
    errno.ENOENT: Code.NOT_FOUND,
    errno.EEXIST: Code.ALREADY_EXISTS,
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), Code.PERMISSION_DENIED),
    **dict.fromkeys((errno.EISDIR, errno.ENOTDIR, errno.ENOTEMPTY), Code.FAILED_PRECONDITION),
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EMFILE, errno.ENOMEM), Code.RESOURCE_EXHAUSTED),
    **dict.fromkeys((errno.EINVAL, errno.ENAMETOOLONG), Code.INVALID_ARGUMENT),
    errno.EFBIG: Code.OUT_OF_RANGE,
}


def local_name(name: str | bytes) -> str:
    """The path that a file name stands for. It is text, since `Path` would read "" and "a/" as folders."""
    text = os.fsdecode(name)
    scheme, separator, _ = text.partition("://")
    if separator and scheme.isalnum() and scheme != "file":
        raise unimplemented(f"file system scheme '{scheme}' is not implemented (file: '{text}')")
    if "\0" in text:
        raise invalid(f"the file name {text!r} holds a null character")
    return text.removeprefix("file://")


@contextmanager
def file_errors(name: str | Path) -> Iterator[None]:
    """Reports an `OSError` with TensorFlow's code for it, and the file's name."""
    try:
        yield
    except OSError as error:
        raise OpError(_CODES.get(error.errno or 0, Code.UNKNOWN), f"{name}: {error.strerror}") from None


def damaged(name: str, cause: str) -> OpError:
    return OpError(Code.DATA_LOSS, f"{name} is damaged: {cause}")


@contextmanager
def reading(name: str | bytes) -> Iterator[BinaryIO]:
    path = local_name(name)
    with file_errors(path), open(path, "rb") as file:  # noqa: PTH123
        yield file


def temporary_beside(path: Path) -> Path:
    return path.parent / f".{os.urandom(8).hex()}.tmp"


@contextmanager
def creating(path: Path) -> Iterator[BinaryIO]:
    """A file that does not exist yet, and is on disk when the block ends."""
    with path.open("xb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def replacing(name: str | bytes) -> Iterator[BinaryIO]:
    """A new file that takes this name once it is complete and on disk. Until then an old one stays.

    A device or a pipe cannot be replaced, and is written to.
    """
    path = local_name(name)
    with file_errors(path):
        if path[-1:] in ("", "/") or (Path(path).exists() and not Path(path).is_file()):
            with open(path, "wb") as stream:  # noqa: PTH123
                yield stream
            return
        target = Path(os.path.realpath(path))  # A link stays a link.
        is_taken = target.exists()
        if is_taken and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        temporary = temporary_beside(target)
        try:
            with creating(temporary) as file:
                if is_taken:
                    temporary.chmod(target.stat().st_mode & 0o777)
                yield file
            temporary.replace(target)
        except BaseException:
            temporary.unlink(missing_ok=True)
            raise
