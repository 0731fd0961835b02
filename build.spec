"""PyInstaller's description of the one-folder app. `packaging/make.py` runs it, in an environment made for it."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

import enlarger
from enlarger.app.gui.language import NAMES as LANGUAGES
from enlarger.core.images.formats import SUFFIXES

STAGE = Path(os.environ["ENLARGER_STAGE"])
"""Holds what `stage.py` prepared: the entry script, icons, models with their catalogue, and the notices.
The stub for x265 is there too."""

CODECS = "shared shared_cython imcd avif brotli ccitt deflate jpeg2k jpeg8 jpegxl lerc lzma webp zlib zstd"
"""The few of imagecodecs' many that pictures need. It imports each by name, when it is first used."""
UNUSED_MODULES = [
    "_dbm",  # these two and readline link to libraries under the GPL or the like
    "_gdbm",
    "matplotlib",
    "networkx",
    "onnx",
    "onnxruntime",
    "onnxscript",
    "openvino",
    "pytest",
    "readline",
    "setuptools",
    "tkinter",
    "triton",
]
UNUSED_FILES = (
    # The system's Vulkan drivers may need later ones than ours, which would be found first.
    "libstdc++.so",
    "libgcc_s.so",
    # Qt for devices that have no desktop.
    "libQt6EglF",
    "PySide6/lib/libQt6EglF",
    "PySide6/plugins/egldeviceintegrations/",
    "PySide6/plugins/generic/",
    *(f"PySide6/plugins/platforms/libq{name}." for name in ("eglfs", "linuxfb", "minimalegl", "vkkhrdisplay", "vnc")),
    # The window uses no network, no OpenGL and no theme of GTK's.
    "PySide6/plugins/networkinformation/",
    "PySide6/plugins/tls/",
    "PySide6/opengl32sw.dll",
    "PySide6/plugins/platformthemes/libqgtk3",
    # Qt's on-screen keyboard is only under the GPL.
    "PySide6/plugins/platforminputcontexts/libqtvirtualkeyboard",
    "PySide6/plugins/platforminputcontexts/qtvirtualkeyboard",
    # torch's headers and its own tests.
    "torch/include/",
    "torch/test/",
    "torch/testing/_internal/common_m",
    "torch/testing/_internal/common_n",
    "torch/testing/_internal/common_q",
    "torch/testing/_internal/common_u",
    "torch/testing/_internal/opinfo/",
    "torch/lib/libaoti_custom_ops",
    "torch/lib/libbackend_with_compiler",
    "torch/lib/libjitbackend_test",
    "torch/lib/libtorchbind_test",
    # Nothing here plays video or does physics.
    "cv2/opencv_videoio_ffmpeg",
    "sympy/physics/",
)
# torch's hook adds its sources beside the compiled modules, for the parts that read their own text.
NEEDED_ONLY_COMPILED = tuple(
    f"torch/{part}/" for part in ("_inductor", "_dynamo", "_export", "distributed", "ao", "fx", "onnx", "testing")
)


def is_used(name):
    name = Path(name).as_posix().replace("PySide6/Qt/", "PySide6/")  # as on Windows
    path = Path(name)
    if path.suffix in (".lib", ".ts"):  # for linking, and for translators
        return False
    if name.startswith(NEEDED_ONLY_COMPILED) and path.suffix == ".py":
        return "config" in name
    if name.startswith("torch/bin/"):
        return path.stem == "torch_shm_manager"
    if name.startswith("PySide6/translations/"):  # Qt's own words, such as Cancel
        return any(path.name == f"qtbase_{code}.qm" for code in LANGUAGES)
    if name.startswith("pygments/lexers/"):
        return path.stem in ("__init__", "_mapping")
    return not name.startswith(UNUSED_FILES)


def with_x265_stub(files):
    """The encoder is under the GPL, and is never called. `x265_stub.py` says more."""
    return [
        (name, str(STAGE / Path(name).name) if kind == "BINARY" and "libx265" in name else source, kind)
        for name, source, kind in files
    ]


def without_unlinked_libraries(files):
    """Linux's own libraries were gathered for every plug-in, including those that are now left out."""
    binaries = {name: source for name, source, kind in files if kind in ("BINARY", "EXTENSION")}
    # They lie at the top. So does Python's, which the program opens by name.
    system = {name for name in binaries if name.startswith("lib") and not name.startswith("libpython")}
    linked = {library for name in binaries.keys() - system for library, _ in get_imports(binaries[name])}
    unlinked = system - linked
    return [file for file in files if file[0] not in unlinked]


def is_installed(package):
    return bool(find_spec(package.split(".")[0]) and find_spec(package))


def nvrtc_libraries():
    """NVRTC opens its builtins by name as it compiles, so PyInstaller's analysis of what is linked misses them."""
    site = Path(find_spec("torch").origin).parents[1]
    pattern = "*nvrtc*.dll" if sys.platform == "win32" else "*nvrtc*.so*"
    libraries = [*(site / "nvidia").rglob(pattern), *(site / "torch/lib").rglob(pattern)]
    return [(str(path), str(path.parent.relative_to(site))) for path in libraries]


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
        "rawpy._rawpy",
        "_libvips",
        "_cffi_backend",
        *(f"imagecodecs._{codec}" for codec in CODECS.split()),
        "isal.igzip_lib",  # imported from C
        *optional,
    ],
    binaries=[*nvrtc_libraries(), *collect_dynamic_libs("ncnn")],
    datas=[
        *collect_data_files("enlarger", excludes=["resources/catalogue.toml"]),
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
files = with_x265_stub(file for file in analysis.binaries + analysis.datas if is_used(file[0]))
if sys.platform == "linux":
    files = without_unlinked_libraries(files)
folder = COLLECT(*programs, files, name="enlarger")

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
        "LSMinimumSystemVersion": "15.0",  # that of OpenCV's wheel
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
