"""The batch worker: failures and cancelling while a picture is under way."""

import shutil
import subprocess

from enlarger.core import folders
from enlarger.core.batch.events import Request, Result
from enlarger.core.batch.worker import Worker
from enlarger.core.request.options import Options
from support import photo, save, tree, wait_for


def test_a_vanished_drive_fails_that_file_and_cancelling_stops_within_a_picture(tmp_path):
    requests = [
        Request(save(tmp_path / f"{name}.png"), tmp_path / name, Options()) for name in ("gone", "stopped", "fine")
    ]
    results = {}

    def on_event(event):
        if isinstance(event, Result):
            results[event.source.stem] = event.status
        elif event.request is requests[0]:
            shutil.rmtree(tmp_path / "gone", ignore_errors=True)
        elif event.request is requests[1] and event.fraction > 0.2:
            worker.cancel([event.request])

    worker = Worker(on_event)
    worker.submit(requests)
    wait_for(lambda: len(results) == 3)
    worker.close()
    assert results == {"gone": "failed", "stopped": "cancelled", "fine": "done"}
    assert tree(tmp_path / "stopped") == []
    assert tree(folders.scratch()) == []


def test_cancelling_kills_an_encoder_that_cannot_be_interrupted(tmp_path, monkeypatch):
    children, events, popen = [], [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *given, **named: children.append(popen(*given, **named)) or children[0]
    )
    source = save(tmp_path / "a.png", photo(1000, 750))
    worker = Worker(events.append)
    worker.submit([Request(source, tmp_path / "out", Options(strength=0, format="avif"))])
    wait_for(lambda: children)
    worker.close()
    assert events[-1].status == "cancelled"
    assert tree(tmp_path / "out") == []
    assert tree(folders.scratch()) == []
    assert children[0].returncode not in (None, 0)
