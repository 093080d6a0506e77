"""The `bgstudy` command."""

import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from importlib import import_module

from bgstudy.cli.arguments import parse_arguments
from bgstudy.cli.common import tell
from bgstudy.errors import BgstudyError, FileError


def _speak_unicode() -> None:
    """Figures use real minus signs and fractions, which old code pages cannot write."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _run(argv: Sequence[str]) -> int:
    try:
        arguments = parse_arguments(argv)
    except SystemExit:  # argparse has answered --help or --version
        return 0
    # Each command is imported only when it runs, so that the quick ones never load Qt.
    command = import_module(f"bgstudy.cli.{arguments.command or 'window'}")
    return int(command.run(arguments) or 0)


def _write_output(text: str) -> None:
    """All output is written here, so that a failure to write it is never taken for another."""
    try:
        if text and sys.stdout:
            sys.stdout.write(text)
            sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes it again
        # The pipe may have been closed, as in `bgstudy grid equity | head`. Windows says EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise FileError(f"Cannot write the output: {error.strerror or error}.") from None


def main(argv: Sequence[str] | None = None, refuse: Callable[[str], None] = tell) -> int:
    _speak_unicode()
    # Nothing here multiplies large matrices, and idle BLAS threads cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    output = io.StringIO()
    try:
        try:
            with redirect_stdout(output):
                return _run(sys.argv[1:] if argv is None else argv)
        finally:
            _write_output(output.getvalue())
    except BgstudyError as error:
        refuse(" ".join(str(error).splitlines()))
        return 2
    except KeyboardInterrupt:
        return 130
