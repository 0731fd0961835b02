#!/usr/bin/env bash
# Builds the Windows installer on Linux and uses it under Wine: prove.sh [STEP...] [-- PYTEST ARGUMENTS]
# With no step named, it takes those that have not yet passed on this code. docs/installing.md lists what it needs.
set -euo pipefail
STEPS=(python libraries kernel package tests freeze installer install upscale smoke window uninstall)

# Every step shares one screen of its own, since Wine keeps the first that it is given.
[ -n "${ON_OWN_SCREEN:-}" ] || ON_OWN_SCREEN=1 exec xvfb-run -a -s '-screen 0 1280x720x24' "$0" "$@"

here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../..")
work=$(realpath -m "${ENLARGER_WINE:-$root/build/wine}")
site=$work/python/Lib/site-packages
source=$work/source
setup=$work/enlarger-setup.exe
pictures="$work/use/Снимки 写真"

export WINEPREFIX=$work/prefix WINEDEBUG=-all LC_ALL=C.UTF-8 UV_CACHE_DIR=$work/cache
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase,msvcp140,vcruntime140=n,b"
export KMP_AFFINITY=disabled # or torch's OpenMP asks for what Wine lacks
unset PYTHONPATH
models=${ENLARGER_MODELS:-}
unset ENLARGER_MODELS # the installed app must find its own

user=$WINEPREFIX/drive_c/users/$(id -un)
installed=$user/AppData/Local/Programs/Enlarger
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Enlarger.lnk"

# Only pipes: Wine gives Python an invalid handle for a file.
windows() { : | wine "$@" 2> >(cat >&2) | cat; }
windows_python() { WINEPATH="Z:$work/python;Z:$work/python/Library/bin" windows "$work/python/python.exe" -P "$@"; }
enlarger() { windows "$installed/enlarger.exe" "$@"; }
add() { "$work/tools/bin/uv" pip install --quiet --python "$work/tools/bin/python" --target "$site" "$@"; }
soon() { for _ in {1..600}; do "$@" && return; sleep 0.5; done; echo "Never happened: $*" >&2; return 1; }
registered() { windows reg query "HKCU\\Software\\$1" "${@:2}" > /dev/null 2>&1; }

copy_source() {
    rm -rf "$source"
    mkdir "$source"
    git -C "$root" ls-files -zco --exclude-standard | tar -C "$root" --null -cT - | tar -C "$source" -x
}

step_python() {
    python3 -m venv "$work/tools"
    "$work/tools/bin/pip" install --quiet uv 'setuptools>=77'
    [ -e "$work/python/python.exe" ] || micromamba create -qy -p "$work/python" --platform win-64 -c conda-forge python=3.11
    rm -rf "$work/python/lib" # pip, laid out as for Linux, which Wine would confuse with Lib
    windows wineboot --init
    windows winecfg -v win10
    cp --remove-destination "$work/python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/" # Wine's lacks what numpy needs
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
    # It must load in any later Python, on a computer without MinGW.
    x86_64-w64-mingw32-objdump -p "$work/_kernel.pyd" | awk '/DLL Name/ { print tolower($3) }' | sort |
        diff - <(printf '%s.dll\n' kernel32 msvcrt python3)
}

step_package() {
    copy_source
    CC=false add --no-deps --reinstall "$source"
    cp "$work/_kernel.pyd" "$site/enlarger/core/backends/eimn/cpu/"
}

# Not those that need a window, nor those that need git and pip.
step_tests() {
    cd "$source"
    windows_python -m pytest -q --ignore=tests/gui --ignore=tests/test_install.py "${pytest_arguments[@]}"
}

step_freeze() {
    cd "$work"
    ENLARGER_MODELS=${models:+Z:${models//:/;Z:}} windows_python "$source/packaging/stage.py" --offline stage
    ENLARGER_STAGE=Z:$work/stage windows_python -m PyInstaller --noconfirm --log-level=WARN --distpath=dist \
        --workpath=pyinstaller "$source/build.spec"
}

# Linux's makensis does the work. Its 64-bit stub runs without Wine's 32-bit half.
step_installer() {
    version=$(sed -n 's/^__version__ = "\(.*\)"/\1/p' "$source/__init__.py")
    makensis -V2 -WX "-XSetCompress ${COMPRESS:-auto}" "-XTarget amd64-unicode" -DAPP="$work/dist/enlarger" \
        -DSTAGE="$work/stage" -DOUT="$setup" -DVERSION="$version" "$source/packaging/windows/enlarger.nsi"
    echo "$setup: $(($(stat -c %s "$setup") / 1000000)) MB"
}

step_install() {
    windows "$setup" /S
    diff -rq --exclude=uninstall.exe "$work/dist/enlarger" "$installed"
    test -e "$shortcut"
    registered 'Microsoft\Windows\CurrentVersion\Uninstall\Enlarger'
    registered 'Classes\.jpg\OpenWithProgids' /v Enlarger.Picture
}

fresh_pictures() {
    rm -rf "$work/use"
    mkdir -p "$pictures"
    for name in "$@"; do cp "$source/resources/sample.png" "$pictures/$name"; done
    cd "$work/use"
}

step_upscale() {
    fresh_pictures été.png 猫.png
    enlarger upscale "${pictures##*/}" -o Größer
    test -s Größer/été.png
    test -s Größer/猫.png
    enlarger upscale "${pictures##*/}" -o Größer --json | grep -c '"status": "skipped"' | grep -x 2
    enlarger upscale "${pictures##*/}\\*.png" --model bicubic 2>&1 | grep 猫_4x.png
}

# It ends by training a few steps, and using that model.
step_smoke() {
    fresh_pictures
    cd "$pictures"
    export installed
    export -f windows enlarger
    bash "$source/packaging/smoke.sh" enlarger "$source/resources/sample.png"
}

step_window() {
    fresh_pictures first.png второй.png
    cd "$pictures"
    settings=$user/AppData/Local/enlarger/window.json
    rm -f "$settings"
    export ENLARGER_IGNORE_DESKTOP=1 # Qt fails as it asks Wine for the theme
    windows "$installed/enlarger-window.exe" first.png &
    window=$(soon xdotool search --onlyvisible --name '^Enlarger$')
    windows "$installed/enlarger-window.exe" второй.png # returns, having handed the file to the open window
    if windows "$setup" /S; then echo "It was installed over the running app." >&2 && return 1; fi
    xdotool windowfocus --sync "$window" key ctrl+Return
    soon test -s first_4x.png
    soon test -s второй_4x.png
    sleep 2
    xdotool key ctrl+q
    wait $!
    grep -q first.png "$settings"
}

step_uninstall() {
    echo mine > "$installed/notes.txt"
    windows "$installed/uninstall.exe" /S
    wineserver --wait # it goes on as a copy of itself
    test "$(ls -A "$installed")" = notes.txt
    test ! -e "$shortcut"
    if registered 'Microsoft\Windows\CurrentVersion\Uninstall\Enlarger'; then return 1; fi
    if registered 'Classes\.jpg\OpenWithProgids' /v Enlarger.Picture; then return 1; fi
    test -s "$user/AppData/Local/enlarger/window.json"
    rm -r "$installed"
}

trap 'wineserver --kill || true' EXIT

named=()
while (($#)) && [ "$1" != -- ]; do
    [[ " ${STEPS[*]} " = *" $1 "* ]] || { echo "The steps are: ${STEPS[*]}" >&2; exit 2; }
    named+=("$1")
    shift
done
pytest_arguments=("${@:2}")

# What a step's result depends on. It is done again if that has changed.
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
