"""A save is stopped at each of its file operations in turn."""

import errno
import io
import itertools
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from javacompat.runtime.engine import Options, load_engine
from javacompat.spec.status import OpError

OPERATIONS = (io.open, os.open, os.fsync, os.link, os.replace, os.rename, os.unlink, os.mkdir, os.rmdir)
WRITES = ("BufferedWriter.write", "BufferedWriter.flush")
USUAL_FILES = ["model.data-00000-of-00001", "model.index"]


def generation(number):
    """Generations differ in layout, so that the index of one cannot read the data of another."""
    return {"a": np.full(number + 1, number), "b": np.array([b"%d" % number] * (number + 1), object)}


def generation_at(prefix, *sides):
    [number] = {int(side.restore(prefix, generation(0))["a"][0]) for side in sides}
    assert all(side.holds(prefix, generation(number)) for side in sides)
    return number


class Saver:
    """With shards it saves as SavedModels do: parts in a temporary folder, which are then merged."""

    def __init__(self, ours, shards):
        self._ours, self._shards = ours, shards

    def prepare(self, prefix, number):
        """Gives the step that replaces the checkpoint."""
        tensors = generation(number)
        if not self._shards:
            return lambda: self._ours.save(prefix, tensors)
        sources = [prefix.parent / "parts" / str(shard) for shard in range(self._shards)]
        for shard, source in enumerate(sources):
            self._ours.save(source, dict(list(tensors.items())[shard :: self._shards]))
        return lambda: self._ours.merge(sources, prefix)


def stopped_at(step, stop, action):
    """Calls `stop` before that file operation of the action. Says whether the action got so far."""
    count = itertools.count()

    def watch(_, event, function):
        if (
            event == "c_call"
            and (function in OPERATIONS or function.__qualname__ in WRITES)
            and next(count) == step
        ):
            stop()

    sys.setprofile(watch)
    try:
        action()
    finally:
        sys.setprofile(None)
    return next(count) > step


def is_killed_at(step, action):
    if (child := os.fork()) == 0:
        try:
            stopped_at(step, lambda: os.kill(os.getpid(), signal.SIGKILL), action)
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status != 0


def raising(error):
    def stop(*_):
        raise error

    return stop


@pytest.mark.parametrize("has_links", [True, False])
@pytest.mark.parametrize(("old_shards", "new_shards"), [(0, 0), (2, 2), (2, 0), (0, 2)])
def test_a_save_that_reports_failure_leaves_the_previous_checkpoint(
    ours, theirs, tmp_path, monkeypatch, old_shards, new_shards, has_links
):
    if not has_links:
        monkeypatch.setattr(os, "link", raising(OSError(errno.EPERM, "Operation not permitted")))
    failures = 0
    for step in itertools.count():
        (folder := tmp_path / str(step)).mkdir()
        Saver(ours, old_shards).prepare(prefix := folder / "model", 1)()
        save = Saver(ours, new_shards).prepare(prefix, 2)
        try:
            was_stopped = stopped_at(step, raising(OSError(errno.ENOSPC, "No space left on device")), save)
        except OpError as error:
            failures += 1
            assert str(folder) in error.message and "No space left" in error.message
            assert generation_at(prefix, ours, theirs) == 1
            assert not list(folder.glob("*.tmp"))
            save()  # Nothing that it needs is lost.
            assert not list(folder.glob("*99999"))
            was_stopped = True
        assert generation_at(prefix, ours, theirs) == 2
        if not was_stopped:
            break
    assert failures > 10


def test_an_exception_of_any_kind_leaves_a_whole_checkpoint(ours, theirs, tmp_path):
    found = []
    for step in itertools.count():
        ours.save(prefix := tmp_path / str(step) / "model", generation(1))
        try:
            assert not stopped_at(step, raising(KeyboardInterrupt), Saver(ours, 0).prepare(prefix, 2))
            break
        except KeyboardInterrupt:
            found.append(generation_at(prefix, ours, theirs))
    assert found == sorted(found) and set(found) == {1, 2}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("shards", [0, 2])
def test_a_killed_process_leaves_a_whole_checkpoint_even_twice_over(ours, theirs, tmp_path, shards):
    def kill_everywhere(start, number):
        """Gives a folder for each kind of state that a kill left."""
        before, found, states = generation_at(start / "model", ours), [], {}
        printed = subprocess.check_output(
            [sys.executable, __file__, start, str(shards), str(number)], text=True
        )
        *killed, finished = map(Path, printed.splitlines())
        for folder in killed:
            found.append(generation_at(folder / "model", ours, theirs))
            if len(list(folder.glob("*99999"))) == (shards or 1):
                states[(folder / "model.index").read_bytes()] = folder
        assert found == sorted(found) and set(found) == {before, number}
        assert not list(finished.glob("*99999"))
        return states.values()

    (tmp_path / "first").mkdir()
    Saver(ours, shards).prepare(tmp_path / "first" / "model", 1)()
    states = kill_everywhere(tmp_path / "first", 2)
    assert len(states) == 3  # With the old index, the one that steps aside, and the new one.
    for folder in states:
        kill_everywhere(folder, 3)


def test_a_v1_save_that_fails_leaves_the_previous_file(ours, tmp_path):
    ours.save(path := tmp_path / "model", generation(1), "SaveSlices")
    for step in itertools.count():
        try:
            stopped_at(
                step, raising(OSError(errno.EIO, "")), lambda: ours.save(path, generation(2), "SaveSlices")
            )
            break
        except OpError:
            if generation_at(path, ours) == 2:
                pytest.fail("a save that failed replaced the file")
    assert step > 3 and generation_at(path, ours) == 2


def test_threads_that_save_and_restore_one_prefix_see_whole_checkpoints(ours, tmp_path):
    spellings = [f"{tmp_path}/model", f"{tmp_path}/../{tmp_path.name}/./model"]

    def work(number):
        for _ in range(10):
            ours.save(spellings[number % 2], generation(number))
            restored = ours.restore(spellings[0], generation(0))
            assert restored["b"].tolist() == [b"%d" % value for value in restored["a"]]

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(8)))
    assert sorted(path.name for path in tmp_path.iterdir()) == USUAL_FILES


def test_a_damaged_checkpoint_can_be_saved_over(ours, tmp_path):
    for name in USUAL_FILES:
        ours.save(tmp_path / "model", generation(1))
        (tmp_path / name).unlink() if "data" in name else (tmp_path / name).write_bytes(b"damaged")
        ours.save(tmp_path / "model", generation(2))
        assert generation_at(tmp_path / "model", ours) == 2


@pytest.mark.parametrize("sources", [["model"], ["other", "model"]])
def test_a_checkpoint_can_be_merged_into_itself(ours, tmp_path, sources):
    ours.save(tmp_path / "model", generation(1))
    ours.save(tmp_path / "other", {"c": np.array(1)})
    ours.merge([tmp_path / name for name in sources], f"{tmp_path}/./model")
    assert generation_at(tmp_path / "model", ours) == 1


def test_saving_over_links_leaves_their_targets_alone(ours, tmp_path):
    ours.save(tmp_path / "cache" / "model", generation(1))
    for name in USUAL_FILES:
        (tmp_path / name).symlink_to(f"cache/{name}")
    ours.save(tmp_path / "model", generation(2))
    assert [generation_at(folder / "model", ours) for folder in (tmp_path / "cache", tmp_path)] == [1, 2]


def main(start, shards, number):
    """Prints copies of a folder, in each of which a save is killed a step later. The last save finishes."""
    from conftest import Checkpoints

    saver = Saver(Checkpoints(load_engine("native"), Options()), int(shards))
    for step in itertools.count():
        print(folder := shutil.copytree(start, Path(f"{start}-{step}")))
        if not is_killed_at(step, saver.prepare(folder / "model", int(number))):
            break


if __name__ == "__main__":
    main(*sys.argv[1:])
