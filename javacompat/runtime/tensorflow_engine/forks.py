"""Keeps a forked child from freeing its parent's sessions, which would wait for threads that it lacks."""

from __future__ import annotations

import ctypes
import os
import threading
import weakref

_owners: weakref.WeakValueDictionary[int, object] = weakref.WeakValueDictionary()
_forking = threading.local()


def keep_in_forks(owner: object) -> None:
    _owners[id(owner)] = owner


def _hold() -> None:
    """In the parent, since the child may collect garbage before our hook runs there."""
    _forking.owners = [reference() for reference in _owners.valuerefs()]


def _release() -> None:
    del _forking.owners


def _leak() -> None:
    """A reference that Python knows of would be dropped at exit."""
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(_forking.owners))


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_hold, after_in_parent=_release, after_in_child=_leak)
