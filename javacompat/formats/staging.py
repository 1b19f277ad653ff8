"""Replaces several files together, so that a failure leaves the old ones as they were."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def staged(folder: Path, entry_point: str, obsolete: Iterable[str]) -> Iterator[Path]:
    """An empty folder, whose files move to the same places in `folder` if the block succeeds.

    They displace the files of their names and those that match an `obsolete` pattern, and no others.
    Readers start at `entry_point`. It leaves first and arrives last, so they never open old and new mixed.
    """
    with suppress(FileExistsError):  # If it is a file, the next line says so.
        folder.mkdir(parents=True)
    workspace = Path(tempfile.mkdtemp(prefix=".javacompat-", dir=folder))
    moves: list[tuple[Path, Path]] = []
    try:
        new = workspace / "new"
        new.mkdir()
        yield new
        names = [file.relative_to(new) for file in new.rglob("*") if file.is_file()]
        names.sort(key=lambda name: name == Path(entry_point))
        displaced = [folder / name for name in reversed(names)]
        displaced += (file for pattern in obsolete for file in folder.glob(pattern))
        for number, file in enumerate(displaced):
            if file.is_file():
                _move(file, workspace / f"old-{number}-{file.name}", moves)
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            _move(new / name, folder / name, moves)
    except BaseException:
        # Should this fail too, the workspace stays, since it holds the old files.
        for source, target in reversed(moves):
            if not source.exists():
                target.replace(source)
        shutil.rmtree(workspace, ignore_errors=True)
        raise
    shutil.rmtree(workspace, ignore_errors=True)


def _move(source: Path, target: Path, moves: list[tuple[Path, Path]]) -> None:
    moves.append((source, target))  # First, since an interrupt can come between the two.
    source.replace(target)
