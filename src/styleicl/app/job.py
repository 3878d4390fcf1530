"""Work in a thread of its own, which the page watches and may cancel."""

import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from styleicl.app.messages import message_of
from styleicl.errors import InputError

SECONDS_TO_JUDGE_SPEED = 1.0
# transformers changes global state while it loads a model, so jobs take turns.
_model_turn = threading.Lock()


class Cancelled(BaseException):
    """Not an Exception, or a library in between might take it for a failure and try again."""


class Job(threading.Thread):
    """To the page, a job is over once it is cancelled. Its thread ends at its next report."""

    def __init__(self, work: Callable[["Job"], object]) -> None:
        super().__init__(daemon=True)
        self._work = work
        self._progress = "Starting", 0, 0
        self._stage_began = time.monotonic(), 0
        self._left: float | None = None
        self.error: str | None = None
        self.cancelled = False
        self.start()

    @property
    def running(self) -> bool:
        return self.is_alive() and not self.cancelled

    def run(self) -> None:
        try:
            self._work(self)
        except Cancelled:
            pass
        except Exception as error:
            if not isinstance(error, InputError):
                traceback.print_exc()
            self.error = None if self.cancelled else message_of(error)

    def cancel(self) -> None:
        self.cancelled = self.cancelled or self.is_alive()

    def stop_if_cancelled(self) -> None:
        if self.cancelled:
            raise Cancelled

    def report(self, stage: str, done: int, total: int) -> None:
        self.stop_if_cancelled()
        now = time.monotonic()
        if stage != self._progress[0] or done < self._progress[1]:
            self._stage_began = now, done
        seconds, gained = now - self._stage_began[0], done - self._stage_began[1]
        known = total and gained and seconds > SECONDS_TO_JUDGE_SPEED
        self._left = (total - done) * seconds / gained if known else None
        self._progress = stage, done, total

    @contextmanager
    def using_models(self) -> Iterator[None]:
        from styleicl.models.backends.hub import reporting_downloads  # slow, and a rule needs none

        while not _model_turn.acquire(timeout=0.2):
            self.report("Waiting for another job", 0, 0)
        try:
            with reporting_downloads(self.report):
                yield
        finally:
            _model_turn.release()

    def state(self) -> dict[str, Any]:
        stage, done, total = self._progress
        return {
            "running": self.running,
            "cancelled": self.cancelled,
            "error": self.error,
            "stage": stage,
            "done": done,
            "total": total,
            "seconds_left": self._left,
        }
