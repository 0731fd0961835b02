"""`enlarger train` as the window's child. It gives a failure as data, so that the window can translate it."""

import json
import sys
import traceback

from enlarger.core.errors import explain

FAILURE = "enlarger failed: "
"""It begins the line of standard error that holds a `Message`, among whatever libraries print there."""

if __name__ == "__main__":
    from enlarger.app.cli.main import app

    try:
        app(sys.argv[sys.argv.index("train") :])  # the frozen app leaves Python's own arguments in
    except Exception as error:
        traceback.print_exc()
        print(FAILURE + json.dumps(explain(error).as_table()), file=sys.stderr)
        sys.exit(1)
