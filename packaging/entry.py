"""The frozen app's start. Both of its programs run this, and their names tell them apart."""

import multiprocessing
import sys
from pathlib import Path

multiprocessing.freeze_support()  # the trainer's data loaders are this same program

if Path(sys.executable).stem == "enlarger-window":
    from enlarger.app.gui.main import main
else:
    from enlarger.app.cli.main import main

main()
