"""Where the bundle starts."""

from bgstudy.cli.main import main

raise SystemExit(main())
