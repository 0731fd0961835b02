import threading

import pytest

from enlarger.core.tasks import parallel


@pytest.fixture(autouse=True, params=[1, 4])
def threads(request, monkeypatch):
    monkeypatch.setattr(parallel, "_THREADS", request.param)
    return request.param


def test_results_come_in_order_and_only_a_few_ahead(threads):
    begun = []
    for taken, result in enumerate(parallel.each(lambda piece: begun.append(piece) or -piece, range(50))):
        assert result == -taken
        assert len(begun) <= taken + 1 + threads
    assert len(begun) == 50


def test_every_piece_is_done_once_and_all_threads_take_part(threads):
    together, done = threading.Barrier(threads, timeout=30), []

    def work(piece):
        together.wait()
        done.append(piece)

    parallel.run(work, range(40))
    assert sorted(done) == list(range(40))


def test_a_failure_on_any_thread_is_raised(threads):
    together = threading.Barrier(threads, timeout=30)

    def work(piece):
        together.wait()
        if threads == 1 or threading.current_thread() is not threading.main_thread():
            raise OSError("full")

    with pytest.raises(OSError, match="full"):
        parallel.run(work, range(threads))


def test_the_caller_can_stop_between_pieces(threads):
    stopping, done = threading.Event(), []

    def work(piece):
        if threading.current_thread() is not threading.main_thread():
            stopping.wait(30)
        done.append(piece)

    def stop():
        threading.Timer(0.2, stopping.set).start()
        raise InterruptedError

    with pytest.raises(InterruptedError):
        parallel.run(work, range(1000), stop)
    assert stopping.wait(30)
    assert len(done) <= threads
