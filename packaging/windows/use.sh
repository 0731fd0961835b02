# shellcheck shell=bash disable=SC2154
# Installs, uses and uninstalls the app. prove.sh runs these steps under Wine, and the release workflow on Windows.
# The script that sources this file must define:
#   setup, frozen          the installer, and the folder that it was made from
#   source, user, work     the checkout, the user's home, and a folder to work in
#   windows PROGRAM ...    runs a Windows program
#   focus_window           fails if the window is not open
#   press_ctrl_and KEY

installed=$user/AppData/Local/Programs/Enlarger
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Enlarger.lnk"
settings=$user/AppData/Local/enlarger/window.json
pictures="$work/use/Снимки 写真"

enlarger() { windows "$installed/enlarger.exe" "$@"; }
fails() { ! "$@"; }
soon() { for _ in {1..600}; do "$@" && return; sleep 0.5; done; echo "Never happened: $*" >&2; return 1; }
registered() { windows reg query "HKCU\\Software\\$1" "${@:2}" > /dev/null 2>&1; }
listed_among_apps() { registered 'Microsoft\Windows\CurrentVersion\Uninstall\Enlarger'; }
offered_for_jpeg() { registered 'Classes\.jpg\OpenWithProgids' /v Enlarger.Picture; }

fresh_pictures() {
    rm -rf "$work/use"
    mkdir -p "$pictures"
    for name in "$@"; do cp "$source/resources/sample.png" "$pictures/$name"; done
}

step_install() {
    windows "$setup" /S
    diff -rq --exclude=uninstall.exe "$frozen" "$installed"
    test -e "$shortcut"
    listed_among_apps
    offered_for_jpeg
}

step_upscale() {
    fresh_pictures été.png 猫.png
    cd "$pictures/.." || return
    enlarger upscale "${pictures##*/}" -o Größer
    test -s Größer/été.png
    test -s Größer/猫.png
    enlarger upscale "${pictures##*/}" -o Größer --json | grep -c '"status": "skipped"' | grep -x 2
    enlarger upscale "${pictures##*/}\\*.png" --model bicubic 2>&1 | grep 猫_4x.png
}

# smoke.sh ends by training a model for a few steps, and using it.
step_smoke() {
    fresh_pictures
    cd "$pictures" || return
    export installed
    export -f windows enlarger
    bash "$source/packaging/smoke.sh" enlarger "$source/resources/sample.png"
}

step_window() {
    fresh_pictures first.png второй.png
    cd "$pictures" || return
    rm -f "$settings"
    windows "$installed/enlarger-window.exe" first.png &
    local window=$!
    soon focus_window
    windows "$installed/enlarger-window.exe" второй.png # returns, having handed the file to the open window
    fails windows "$setup" /S                           # the installer must refuse, or it would break the running app
    focus_window
    press_ctrl_and Return
    soon test -s first_4x.png
    soon test -s второй_4x.png
    sleep 2
    press_ctrl_and q
    soon fails focus_window
    wait "$window"
    grep -q first.png "$settings"
}

step_uninstall() {
    echo mine > "$installed/notes.txt"
    windows "$installed/uninstall.exe" /S
    soon fails offered_for_jpeg # the uninstaller continues in a copy of itself, and does this last
    fails listed_among_apps
    test ! -e "$shortcut"
    test "$(ls -A "$installed")" = notes.txt
    test -s "$settings"
    rm -r "$installed"
}
