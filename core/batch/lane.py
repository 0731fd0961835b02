"""A thread for work that a user is waiting on, where only the latest wish counts."""

import logging
import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from enlarger.core.errors import Cancelled, EnlargerError, explain
from enlarger.core.progress import Progress, unwatched


@dataclass(eq=False)
class Errand:
    work: Callable[[Progress], Any]
    on_done: Callable[[Any], None]
    on_failed: Callable[[str], None]
    on_progress: Progress = unwatched
    dropped: bool = False


class Lane:
    """An errand supersedes any other of its key, even one under way. A dropped errand is never heard from again."""

    def __init__(self, name: str, deliver: Callable[[Callable[[], None]], None] = lambda call: call()) -> None:
        """`deliver` takes callbacks to the thread on which they should run."""
        self._deliver = deliver
        self._changed = threading.Condition()
        self._waiting: dict[Hashable, Errand] = {}
        self._latest: dict[Hashable, Errand] = {}
        self._closing = self._working = False
        self._thread = threading.Thread(target=self._work, name=name)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return self._working or bool(self._waiting)

    def submit(self, key: Hashable, errand: Errand) -> None:
        with self._changed:
            self.drop(key)
            self._waiting[key] = self._latest[key] = errand
            self._changed.notify()

    def drop(self, key: Hashable) -> None:
        with self._changed:
            self._waiting.pop(key, None)
            if errand := self._latest.pop(key, None):
                errand.dropped = True

    def close(self) -> None:
        with self._changed:
            for key in list(self._latest):
                self.drop(key)
            self._closing = True
            self._changed.notify()
        self._thread.join()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._working = False
                self._changed.wait_for(lambda: self._waiting or self._closing)
                if self._closing:
                    return
                self._working = True
                errand = self._waiting.pop(next(iter(self._waiting)))
            self._run(errand)

    def _run(self, errand: Errand) -> None:
        def tell(callback: Callable[[Any], None], value: object) -> None:
            self._deliver(lambda: None if errand.dropped else callback(value))

        def progress(fraction: float) -> None:
            if errand.dropped:
                raise Cancelled
            tell(errand.on_progress, fraction)

        try:
            value = errand.work(progress)
        except Cancelled:
            return
        except Exception as error:
            unforeseen = not isinstance(error, EnlargerError | OSError)
            logging.getLogger(__name__).info("%s: %s", self._thread.name, explain(error), exc_info=unforeseen)
            tell(errand.on_failed, explain(error))
        else:
            tell(errand.on_done, value)
