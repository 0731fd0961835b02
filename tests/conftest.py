import os
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from enlarger.app.cli.main import main
from enlarger.core import storage
from enlarger.core.models import files, library
from enlarger.core.models.cards import Card, Weights
from support import lively, tiny_model

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty home for each test and the programs that it starts."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.delenv("ENLARGER_MODELS", raising=False)
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(folder / name))
    return folder


@pytest.fixture(autouse=True)
def _no_thread_is_left():
    before = set(threading.enumerate())
    yield
    assert not [thread for thread in set(threading.enumerate()) - before if not thread.daemon]


@pytest.fixture(scope="session")
def data():
    if "ENLARGER_TEST_DATA" not in os.environ:
        pytest.skip("ENLARGER_TEST_DATA does not name the folder of benchmarks, released weights and sample files")
    return Path(os.environ["ENLARGER_TEST_DATA"]).resolve()


@pytest.fixture
def released(data, home, monkeypatch):
    """The authors' weights are on this computer."""
    monkeypatch.setenv("ENLARGER_MODELS", str(data / "weights"))


@pytest.fixture
def cli(capsys):
    """Runs the command line in this process, and gives its status, standard output and standard error."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def server(tmp_path_factory, monkeypatch):
    """A folder served on loopback, its address, and the paths asked of it."""
    folder, asked = tmp_path_factory.mktemp("served"), []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as running:
        thread = threading.Thread(target=running.serve_forever, args=(0.01,))
        thread.start()
        yield folder, f"http://127.0.0.1:{running.server_port}", asked
        running.shutdown()
        thread.join()


@pytest.fixture
def remote(server, monkeypatch):
    """The card of a model that can be downloaded from `server`."""
    folder, address, _ = server
    path = tiny_model(folder / "remote.safetensors", scale=4)
    weights = Weights(4, path.name, path.stat().st_size, storage.sha256(path), url=f"{address}/{path.name}")
    card, catalogue = Card("remote", "Remote", "eimn", (weights,)), library.catalogue()
    monkeypatch.setattr(library, "catalogue", lambda: (*catalogue, card))
    return card


@pytest.fixture
def best(tmp_path_factory, monkeypatch):
    """The card of `best`, with a tiny RRDB in Real-ESRGAN's place. It enlarges as nearest neighbour does, roughly."""
    network = lively("rrdb", blocks=1, width=8, growth=4)
    module = network.module
    for layer in (module.head, module.trunk, *module.doublings, module.refine, module.tail):
        layer.weight.mul_(0.1)
        layer.bias.zero_()
        layer.weight[[0, 1, 2], [0, 1, 2], 1, 1] += layer is not module.trunk
    files.save(path := tmp_path_factory.mktemp("best") / "tiny.safetensors", network, files.Label())
    weights, ids = files.card_of(path).weights, ("best", library.find("best").fused_model)
    cards = tuple(replace(card, weights=weights) if card.id in ids else card for card in library.catalogue())
    monkeypatch.setattr(library, "catalogue", lambda: cards)
    return library.find("best")
