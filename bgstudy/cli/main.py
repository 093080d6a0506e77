"""The `bgstudy` command."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from bgstudy.cli.arguments import parse_arguments
from bgstudy.errors import BgstudyError


def _speak_unicode() -> None:
    """Figures use real minus signs and fractions, which old code pages cannot write."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")


def main(argv: Sequence[str] | None = None) -> int:
    _speak_unicode()
    # Nothing here multiplies large matrices, and idle BLAS threads cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        # Each command is imported only when it runs, so that the quick ones never load Qt.
        command = import_module(f"bgstudy.cli.{arguments.command or 'window'}")
        status = command.run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except BgstudyError as error:
        print(f"bgstudy: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # as in `bgstudy grid equity | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return int(status or 0)
