"""Compile an empty library that takes the place of x265 in the app: x265_stub.py SITE_PACKAGES STAGE

pillow-heif's libheif links to the x265 encoder, which is under the GPL. Enlarger only decodes HEIC, so libheif needs
nothing of it but two symbols. `CC` names the compiler, if that is not `gcc`.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

SOURCE = """
const void *x265_api_get_{version}(int bit_depth) {{ return 0; }}
void x265_cleanup(void) {{}}
"""
LIBRARY_FOLDERS = "pillow_heif.libs", "pillow_heif/.dylibs", "."
"""The folders in which pillow-heif's wheels for Linux, macOS and Windows put their libraries."""


def compile_stub(site, stage):
    (real,) = (path for place in LIBRARY_FOLDERS for path in (site / place).glob("libx265*"))
    version = re.search(r"[.-](\d{3})([.-]|$)", real.name)[1]
    linking = {
        ".dll": [],
        ".dylib": [
            f"-Wl,-install_name,@rpath/{real.name},-headerpad_max_install_names",
            f"-Wl,-compatibility_version,{version}",
            "-mmacosx-version-min=11",
        ],
    }.get(real.suffix, ["-fPIC", f"-Wl,-soname,{real.name}"])
    command = [os.environ.get("CC", "gcc"), "-shared", *linking, "-xc", "-", "-o", stage / real.name]
    subprocess.run(command, input=SOURCE.format(version=version), text=True, check=True)
    return stage / real.name


if __name__ == "__main__":
    compile_stub(*map(Path, sys.argv[1:]))
