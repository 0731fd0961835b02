"""Runs `enlarger train` as the window's child process, and reports a failure as data that the window can translate."""

import sys
import traceback

from enlarger.app import failure_line
from enlarger.app.cli.main import app
from enlarger.core.errors import explain

if __name__ == "__main__":
    try:
        app(sys.argv[sys.argv.index("train") :])  # in the frozen app, sys.argv still holds Python's own arguments
    except Exception as error:
        traceback.print_exc()
        print(failure_line.encode(explain(error)), file=sys.stderr)
        sys.exit(1)
