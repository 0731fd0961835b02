"""Watching folders for new and changed files."""

import shutil

from enlarger.core.batch import discovery, watch, worker
from enlarger.core.batch.events import Result
from enlarger.core.batch.watch import Watch
from enlarger.core.request.options import Options
from support import save


def test_watching_waits_for_a_copy_to_end_and_sees_edits(tmp_path):
    watch, content = Watch([tmp_path], None), save(tmp_path / "a.png").read_bytes()
    polls = []
    for length in (0, 0, 100, 200, None, -1, -1, 50, -1):
        if length != -1:
            (tmp_path / "a.png").write_bytes(content[:length])
        polls.append(len(watch.poll()))
    assert polls == [0, 0, 0, 0, 0, 1, 0, 0, 1]


def statuses_after_two_polls(watcher, output):
    found = watcher.poll() + watcher.poll()
    with worker.running(
        discovery.requests([(each, Options("bicubic", strength=0)) for each in found], output)
    ) as events:
        results = [event for event in events if isinstance(event, Result)]
    for result in results:
        watcher.note(result)
    return [result.status for result in results]


def test_watching_tries_again_when_the_disk_was_at_fault_but_not_when_the_file_was(tmp_path):
    save(tmp_path / "in/a.png")
    (tmp_path / "in/b.png").write_text("rubbish")
    now, out = [0], tmp_path / "drive/out"
    out.parent.touch()
    watcher = Watch([tmp_path / "in"], out, lambda: now[0])
    assert statuses_after_two_polls(watcher, out) == ["failed", "failed"]
    out.parent.unlink()
    assert statuses_after_two_polls(watcher, out) == []
    now[0] += watch.RETRY_SECONDS
    assert statuses_after_two_polls(watcher, out) == ["done"]
    now[0] += watch.RETRY_SECONDS
    assert statuses_after_two_polls(watcher, out) == []


def test_watching_does_a_file_that_was_deleted_and_copied_in_again(tmp_path):
    original, out = save(tmp_path / "a.png"), tmp_path / "out"
    (tmp_path / "in").mkdir()
    watcher = Watch([tmp_path / "in"], out)
    for _ in range(2):
        shutil.copy2(original, tmp_path / "in")
        assert statuses_after_two_polls(watcher, out) == ["done"]
        (tmp_path / "in/a.png").unlink()
        (out / "a.png").unlink()
        watcher.poll()
