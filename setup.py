"""How the fused kernel is built for Windows. `pyproject.toml` says everything else."""

import os
import shutil

from setuptools import setup
from setuptools.command.build_ext import build_ext


class BuildKernel(build_ext):
    def initialize_options(self):
        super().initialize_options()
        if os.name == "nt" and shutil.which(os.environ.get("CC", "gcc")):
            self.compiler = "mingw32"  # MSVC has no vector extensions

    @property
    def uses_mingw(self):
        return self.compiler.compiler_type == "mingw32"

    def build_extension(self, extension):
        if self.uses_mingw:
            # GCC cannot align the stack for AVX on Windows, yet spills to it as if it had (GCC bug 54412).
            extension.extra_compile_args.append("-Wa,-muse-unaligned-vector-move")
            extension.extra_link_args.append("-static-libgcc")  # users have none of MinGW's libraries
        super().build_extension(extension)

    def get_libraries(self, extension):
        # setuptools would name this version's own library, though the wheel is for later ones too.
        return ["python3"] if self.uses_mingw else super().get_libraries(extension)


setup(cmdclass={"build_ext": BuildKernel})
