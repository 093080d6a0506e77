"""What a worker process runs. Jobs and replies are pickled over its standard input and output."""

import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from bgstudy.engine.task import Task
from bgstudy.errors import BgstudyError

CANCEL = None  # sent in place of a job
# Replies cross as plain text: run as a script, this module's own classes could not be unpickled.
PROGRESS, ANSWER, REFUSAL, BUG, CANCELLED = "progress", "answer", "refusal", "bug", "cancelled"


class _Cancelled(Exception):
    pass


def _trace() -> str:
    from traceback import format_exc  # a worker that stands by is smaller without it

    return format_exc()


def _take_over(descriptor: int, mode: str) -> IO[bytes]:
    """Keep a standard stream for ourselves, so that no library can print into it or wait on it."""
    stream = os.fdopen(os.dup(descriptor), mode)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return stream


def _listen(orders: IO[bytes], jobs: SimpleQueue[Task[object]], cancelled: threading.Event) -> None:
    """The pipe closes however the app ends, even by a kill, and this process then ends too."""
    try:
        while True:
            job = pickle.load(orders)
            if job is CANCEL:
                cancelled.set()
            else:
                cancelled.clear()
                jobs.put(job)
    except (EOFError, OSError, pickle.UnpicklingError):
        os._exit(0)
    finally:
        print(_trace(), file=sys.stderr)
        os._exit(1)


def serve() -> None:
    orders, replies = _take_over(0, "rb"), _take_over(1, "wb")
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the app, which then ends us
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(10)  # the window comes first
    jobs: SimpleQueue[Task[object]] = SimpleQueue()
    cancelled = threading.Event()
    threading.Thread(target=_listen, args=(orders, jobs, cancelled), daemon=True).start()

    def reply(kind: str, content: object = None) -> None:
        try:
            replies.write(pickle.dumps((kind, content)))
            replies.flush()
        except OSError:  # the app has gone
            os._exit(0)

    def progress(done: float) -> None:
        if cancelled.is_set():
            raise _Cancelled
        reply(PROGRESS, done)

    while True:
        task = jobs.get()
        try:
            reply(ANSWER, task.run(progress))
        except _Cancelled:
            reply(CANCELLED)
        except BgstudyError as error:
            reply(REFUSAL, str(error))
        except MemoryError:
            reply(REFUSAL, "There is not enough memory to work this position out.")
        except Exception:  # noqa: BLE001 (the app raises it again)
            reply(BUG, _trace())


if __name__ == "__main__":
    serve()
