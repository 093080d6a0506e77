"""Where the bundle starts. It has no Python to run a worker with, so it starts itself again."""

import sys

if sys.argv[1:] == ["--worker"]:
    from bgstudy.engine.worker_process import serve

    serve()
elif sys.stderr is None or (sys.platform == "darwin" and not sys.argv[1:]):  # nobody would see it
    from bgstudy.cli import windowed

    raise SystemExit(windowed.main())
else:
    from bgstudy.cli.main import main

    raise SystemExit(main())
