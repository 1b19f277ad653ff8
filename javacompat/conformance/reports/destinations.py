"""The files that a run is to write. They are checked first, since a run can take half an hour."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from javacompat.codecs.files import file_errors, local_name, replacing
from javacompat.conformance.reports import junit, page
from javacompat.conformance.reports.results import Report
from javacompat.spec.status import invalid

_WRITERS = {"junit": junit, "html": page}


class Destinations:
    """Takes each file's name, or None, by "junit" and "html". Only an earlier report is replaced."""

    def __init__(self, names: Mapping[str, str | None]) -> None:
        self._names = {kind: name for kind, name in names.items() if name is not None}
        if len(set(map(os.path.realpath, self._names.values()))) < len(self._names):
            raise invalid("--junit and --html name the same file")
        for kind, name in self._names.items():
            _check(name, _WRITERS[kind].OPENING)

    def write(self, report: Report) -> None:
        for kind, name in self._names.items():
            content = _WRITERS[kind].render(report)
            _check(name, _WRITERS[kind].OPENING)
            with file_errors(name):
                Path(local_name(name)).parent.mkdir(parents=True, exist_ok=True)
            with replacing(name) as file:
                file.write(content)


def _check(name: str, opening: bytes) -> None:
    path = Path(local_name(name))
    with file_errors(name):
        if path.is_dir() or name.endswith(("/", os.sep)):
            raise invalid(f"'{name}' is a folder. Name the file to write")
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(2 * len(opening)).decode("utf-8-sig", "replace")
            if start and not start.replace("\r\n", "\n").startswith(opening.decode()):
                raise invalid(
                    f"'{name}' exists, and is not a report of this kind. Remove it, or name another"
                )
        nearest = next(place for place in (path, *path.absolute().parents) if place.exists())
        if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
            raise invalid(f"'{name}' cannot be written: '{nearest}' is read-only, or no folder")
