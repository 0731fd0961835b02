#!/usr/bin/env bash
# Builds the Windows installer on Linux and uses it under Wine: prove.sh [STEP...] [-- PYTEST ARGUMENTS]
# With no step named, it runs those that have not yet passed on this code. docs/installing.md lists what it needs.
set -euo pipefail
STEPS=(python libraries kernel package tests freeze installer install upscale smoke window uninstall)

# All steps share one virtual X display, because Wine keeps using the first display that it is given.
[ -n "${ON_OWN_SCREEN:-}" ] || ON_OWN_SCREEN=1 exec xvfb-run -a -s '-screen 0 1280x720x24' "$0" "$@"

here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../..")
work=$(realpath -m "${ENLARGER_WINE:-$root/build/wine}")
site=$work/python/Lib/site-packages
source=$work/source
setup=$work/enlarger-setup.exe
frozen=$work/dist/enlarger
user=$work/prefix/drive_c/users/$(id -un)

export WINEPREFIX=$work/prefix WINEDEBUG=-all LC_ALL=C.UTF-8 UV_CACHE_DIR=$work/cache
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase,msvcp140,vcruntime140=n,b"
WINEDLLOVERRIDES+=";vcomp140=n,b" # with Wine's OpenMP instead of the one in rawpy's wheel, LibRaw gives wrong pixels
export KMP_AFFINITY=disabled # otherwise torch's OpenMP calls a function that Wine lacks
export ENLARGER_IGNORE_DESKTOP=1 # Qt fails when it asks Wine for the desktop's theme
unset PYTHONPATH
models=${ENLARGER_MODELS:-}
unset ENLARGER_MODELS # the installed app must find its own models

# Connect the standard streams to pipes, because Wine gives Python an invalid handle for a file.
windows() { : | wine "$@" 2> >(cat >&2) | cat; }
windows_python() { WINEPATH="Z:$work/python;Z:$work/python/Library/bin" windows "$work/python/python.exe" -P "$@"; }
add() { "$work/tools/bin/uv" pip install --quiet --python "$work/tools/bin/python" --target "$site" "$@"; }
focus_window() { xdotool search --onlyvisible --name '^Enlarger$' windowfocus --sync 2> /dev/null; }
press_ctrl_and() { xdotool key "ctrl+$1"; }

# shellcheck source-path=SCRIPTDIR
. "$here/use.sh"

copy_source() {
    rm -rf "$source"
    mkdir "$source"
    git -C "$root" ls-files -zco --exclude-standard | tar -C "$root" --null -cT - | tar -C "$source" -x
}

step_python() {
    python3 -m venv "$work/tools"
    "$work/tools/bin/pip" install --quiet uv 'setuptools>=77'
    [ -e "$work/python/python.exe" ] || micromamba create -qy -p "$work/python" --platform win-64 -c conda-forge python=3.11
    rm -rf "$work/python/lib" # this holds pip in Linux's layout, and Wine would confuse it with Lib
    windows wineboot --init
    windows winecfg -v win10
    # Wine's copy lacks functions that numpy needs.
    cp --remove-destination "$work/python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
    # Wine 8 lacks this library, and libvips needs one function of it.
    x86_64-w64-mingw32-gcc -shared -xc - -ladvapi32 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" <<'C'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
C
}

# Wheels only, as users have no compiler. pyvips is pure Python, and Qt after 6.8 does not load under Wine 8.
step_libraries() {
    add --python-platform x86_64-pc-windows-msvc --python-version 3.11 --only-binary :all: --no-binary pyvips \
        -r "$root/pyproject.toml" 'PySide6-Essentials==6.8.*' \
        hypothesis onnx onnxruntime onnxscript pytest pytest-qt 'pyinstaller>=6.10'
}

step_kernel() {
    copy_source
    (cd "$source" && CC=x86_64-w64-mingw32-gcc "$work/tools/bin/python" -P -W ignore setup.py --quiet build_ext --compiler=mingw32 \
        --include-dirs="$work/python/include" --library-dirs="$work/python/libs")
    cp "$source"/build/lib*/enlarger/core/backends/eimn/cpu/_kernel* "$work/_kernel.pyd"
    # The kernel must load in any later Python and without MinGW, so it may import only these DLLs.
    x86_64-w64-mingw32-objdump -p "$work/_kernel.pyd" | awk '/DLL Name/ { print tolower($3) }' | sort |
        diff - <(printf '%s.dll\n' kernel32 msvcrt python3)
}

step_package() {
    copy_source
    CC=false add --no-deps --reinstall "$source"
    cp "$work/_kernel.pyd" "$site/enlarger/core/backends/eimn/cpu/"
}

step_tests() {
    local not_under_wine=(
        # This Python has no git, pip or compiler beside it.
        tests/packaging/test_install.py::test_an_install_from_git
        # The test finds Debian's Vulkan driver, but a copy of that driver gives Wine no second device.
        tests/core/backends/ncnn/test_runners_on_vulkan.py::test_a_batch_uses_two_devices
        # File access under Wine is too slow for this.
        tests/app/cli/test_upscale_batches.py::test_a_batch_of_two_thousand_files_survives_three_kills
    )
    cd "$source"
    : > "$work/openssl.cnf" # this Python's openssl.exe comes without the configuration file that it requires
    export OPENSSL_CONF=Z:$work/openssl.cnf
    windows_python -m pytest -q --ignore=tests/app/gui "${not_under_wine[@]/#/--deselect=}" "${pytest_arguments[@]}"
}

step_freeze() {
    cd "$work"
    ENLARGER_MODELS=${models:+Z:${models//:/;Z:}} windows_python "$source/packaging/stage.py" --offline stage
    CC=x86_64-w64-mingw32-gcc python3 "$source/packaging/x265_stub.py" "$site" stage
    ENLARGER_STAGE=Z:$work/stage windows_python -m PyInstaller --noconfirm --log-level=WARN --distpath=dist \
        --workpath=pyinstaller "$source/build.spec"
}

# Linux's makensis does the work. Its 64-bit stub runs without Wine's 32-bit half.
step_installer() {
    version=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' "$source/__init__.py")
    makensis -V2 -WX "-XSetCompress ${COMPRESS:-auto}" "-XTarget amd64-unicode" -DAPP="$frozen" \
        -DSTAGE="$work/stage" -DOUT="$setup" -DVERSION="$version" "$source/packaging/windows/enlarger.nsi"
    echo "$setup: $(($(stat -c %s "$setup") / 1000000)) MB"
}

trap 'wineserver --kill || true' EXIT

named=()
while (($#)) && [ "$1" != -- ]; do
    [[ " ${STEPS[*]} " = *" $1 "* ]] || { echo "The steps are: ${STEPS[*]}" >&2; exit 2; }
    named+=("$1")
    shift
done
pytest_arguments=("${@:2}")

# Prints a digest of a step's inputs. The step runs again if they have changed.
inputs() {
    case $1 in
        python) echo once ;;
        libraries) sha256sum < "$root/pyproject.toml" ;;
        kernel) cat "$root"/{pyproject.toml,setup.py} "$root"/core/backends/eimn/cpu/kernel/* | sha256sum ;;
        package) (cd "$root" && git ls-files -zco --exclude-standard | xargs -0 sha256sum | sha256sum) ;;
        tests) echo "$(cat "$work/passed/package") ${pytest_arguments[*]}" ;;
        *) cat "$work/passed/package" ;;
    esac
}

mkdir -p "$work/passed"
for step in "${STEPS[@]}"; do
    if ((${#named[@]})); then [[ " ${named[*]} " = *" $step "* ]] || continue; fi
    now=$(inputs "$step")
    if ((!${#named[@]})) && [ "$now" = "$(cat "$work/passed/$step" 2> /dev/null)" ]; then continue; fi
    rm -f "$work/passed/$step"
    echo "== $step"
    SECONDS=0
    ("step_$step")
    echo "$now" > "$work/passed/$step"
    echo "== $step passed in $SECONDS s"
done
