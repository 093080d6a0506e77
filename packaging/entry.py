"""Where the bundle starts. It has no Python to run a worker with, so it starts itself again."""

import sys

if sys.argv[1:] == ["--worker"]:
    from bgstudy.position.worker_process import serve

    serve()
else:
    from bgstudy.cli.main import main

    raise SystemExit(main())
