"""Finds the files that every side reads. They are made on first use, and cached beside the jars."""

import functools
import os
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import numpy as np

MAKER = Path(__file__).resolve().with_name("make_inputs.py")
KERAS_MODELS = MAKER.parents[2] / "tests/models/_keras_models.py"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "javacompat"


@functools.cache
def folder(workload):
    version = zlib.crc32(MAKER.read_bytes() + KERAS_MODELS.read_bytes())
    path = CACHE / f"benchmark-inputs-{version:08x}" / workload
    if not path.is_dir():
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            made = Path(scratch, workload)
            made.mkdir()
            # In a process of its own, because it may import TensorFlow.
            subprocess.run([sys.executable, MAKER, workload, made], check=True)
            if not path.is_dir():  # Otherwise another process made them first.
                made.rename(path)
    return path


def arrays(workload, name):
    """Those in `name0.npy`, `name1.npy` and so on."""
    return [np.load(file) for file in sorted(folder(workload).glob(f"{name}?.npy"))]
