"""PyInstaller's description of the one-folder app. `packaging/make.py` runs it, in an environment made for it."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

import enlarger
from enlarger.app.gui.language import NAMES as LANGUAGES
from enlarger.core.images.formats import SUFFIXES

STAGE = Path(os.environ["ENLARGER_STAGE"])
"""Holds what `make.py` prepared: the entry script, icons, the recommended models and the notices."""

UNUSED_MODULES = [
    "tkinter",
    "matplotlib",
    "pytest",
    "onnx",
    "onnxruntime",
    "onnxscript",
    "openvino",
    "triton",
    "networkx",
    "setuptools",
]
CODECS = "shared shared_cython imcd ccitt deflate jpeg2k jpeg8 lerc lzma webp zlib zstd"
"""The few of imagecodecs' many that pictures need. It imports each by name, when it is first used."""
UNUSED_FILES = (
    # The system's Vulkan drivers may need later ones than ours, which would be found first.
    "libstdc++.so",
    "libgcc_s.so",
    "torch/test/",
    "torch/include/",
    "torch/testing/_internal/common_m",
    "torch/testing/_internal/common_n",
    "torch/testing/_internal/common_q",
    "torch/testing/_internal/common_u",
    "torch/testing/_internal/opinfo/",
    "sympy/physics/",
    "PySide6/plugins/tls/",
    "torch/lib/libtorchbind_test",
    "torch/lib/libjitbackend_test",
    "PySide6/plugins/platformthemes/libqgtk3",
    "PySide6/plugins/egldeviceintegrations/",
    "PySide6/opengl32sw.dll",
    "cv2/opencv_videoio_ffmpeg",
)
# torch's hook adds its sources beside the compiled modules, for the parts that read their own text.
NEEDED_ONLY_COMPILED = tuple(
    f"torch/{part}/" for part in ("_inductor", "_dynamo", "_export", "distributed", "ao", "fx", "onnx", "testing")
)


def is_used(name):
    name = Path(name).as_posix().replace("PySide6/Qt/", "PySide6/")  # as on Windows
    if name.endswith(".lib"):
        return False
    if name.startswith(NEEDED_ONLY_COMPILED) and name.endswith(".py") and "config" not in name:
        return False
    if name.startswith("PySide6/translations/"):  # Qt's own words, such as Cancel
        return any(Path(name).name == f"qtbase_{code}.qm" for code in LANGUAGES)
    if name.startswith("pygments/lexers/"):
        return Path(name).stem in ("__init__", "_mapping")
    return not name.startswith(UNUSED_FILES) and (not name.startswith("torch/bin/") or "torch_shm_manager" in name)


def is_installed(package):
    return bool(find_spec(package.split(".")[0]) and find_spec(package))


def nvrtc_libraries():
    """NVRTC opens its builtins by name as it compiles, so PyInstaller's analysis of what is linked misses them."""
    site = Path(find_spec("torch").origin).parents[1]
    libraries = (path for package in ("nvidia", "torch/lib") for path in (site / package).rglob("*nvrtc*"))
    return [(str(path), str(path.parent.relative_to(site))) for path in libraries if {".so", ".dll"} & {*path.suffixes}]


optional = [
    module
    for package in ("spandrel", "cuda.bindings", "cuda.pathfinder")
    if is_installed(package)
    for module in collect_submodules(package)
]
analysis = Analysis(
    [str(STAGE / "entry.py")],
    hiddenimports=[
        *collect_submodules("enlarger"),
        "enlarger.core.backends.eimn.cpu._kernel",
        "ncnn",
        "_libvips",
        "_cffi_backend",
        *(f"imagecodecs._{codec}" for codec in CODECS.split()),
        "isal.igzip_lib",  # imported from C
        *optional,
    ],
    binaries=[*nvrtc_libraries(), *collect_dynamic_libs("ncnn")],
    datas=[
        *collect_data_files("enlarger"),
        *collect_data_files("archspec"),
        (str(STAGE / "resources"), "enlarger/resources"),
    ],
    excludes=UNUSED_MODULES,
    noarchive=True,  # or each of the two programs carries its own 40 MB copy of the modules
)
code = PYZ(analysis.pure)
icon = {"win32": str(STAGE / "enlarger.ico"), "darwin": str(STAGE / "enlarger.icns")}.get(sys.platform)
programs = [
    EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("enlarger-window", False), ("enlarger", True))
]
folder = COLLECT(
    *programs, [entry for entry in analysis.binaries + analysis.datas if is_used(entry[0])], name="enlarger"
)

if sys.platform == "darwin":
    pictures = {
        "CFBundleTypeName": "Picture",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
        "CFBundleTypeExtensions": sorted(suffix[1:] for suffix in SUFFIXES),
    }
    details = {
        "CFBundleExecutable": "enlarger-window",
        "CFBundleDocumentTypes": [pictures],
        "LSBackgroundOnly": False,
        "LSMinimumSystemVersion": "14.0",  # that of torch's wheels
        "NSHighResolutionCapable": True,
    }
    BUNDLE(
        folder,
        name="Enlarger.app",
        icon=icon,
        bundle_identifier="enlarger.app",
        version=enlarger.__version__,
        info_plist=details,
    )
