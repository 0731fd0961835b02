"""Starts the frozen app. Both executables run this script, and the executable's name selects window or console."""

import multiprocessing
import os
import runpy
import sys
from pathlib import Path

os.environ["TORCHDYNAMO_DISABLE"] = "1"  # the app lacks parts of `torch.compile`, so recipes train without it

if sys.platform == "linux":
    # Programs that we start, such as the file manager, must not load our bundled Qt. Child copies of this app set the
    # library path again for themselves.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if users_path := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = users_path
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

multiprocessing.freeze_support()  # the trainer's data loader processes run this same executable

if sys.argv[1:3] == ["-P", "-m"]:  # the arguments with which we start Python child processes
    runpy.run_module(sys.argv[3], run_name="__main__")

if Path(sys.executable).stem == "enlarger-window":
    from enlarger.app.gui.main import main
else:
    from enlarger.__main__ import main

main()
