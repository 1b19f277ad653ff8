"""Files for cases, in a folder that lasts as long as the process."""

from __future__ import annotations

import atexit
import functools
import shutil
import tempfile
from pathlib import Path


@functools.cache
def scratch_folder() -> str:
    folder = tempfile.mkdtemp(prefix="javacompat-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def scratch_file(name: str, content: bytes) -> str:
    """One name must always have one content."""
    path = Path(scratch_folder(), name)
    if not path.exists():  # It may be mapped.
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return str(path)
