#!/usr/bin/env bash
# The steps with which prove.sh tests the installed app. Run it in the test user's home folder: use.sh STEP
set -euo pipefail
resources=/usr/lib/enlarger/_internal/enlarger/resources
settings=.config/enlarger/window.json

soon() { for _ in {1..600}; do "$@" && return; sleep 0.5; done; echo "Never happened: $*" >&2; return 1; }
upscale() { enlarger upscale "$@" --json; }
make_tiny() { enlarger upscale $resources/sample.png --width 24 --model bicubic -o "$1"; }
find_window() { soon xdotool search --onlyvisible --name "$1"; }
press() { xdotool windowfocus --sync "$1" key "$2"; }

write_settings() {
    mkdir -p "${settings%/*}"
    echo "$1" > $settings
}

open_window() {
    enlarger "$@" &
    window_process=$!
    trap 'kill $window_process' EXIT
    window=$(find_window '^Enlarger$')
}

quit_window() {
    press "$window" ctrl+q
    wait $window_process
    trap - EXIT
}

step_smoke() {
    bash ../smoke.sh enlarger $resources/sample.png
}

step_bundled_models() {
    make_tiny tiny
    for model in realesr-general realesr-general-wdn realesr-anime-video realesrgan best faces; do
        upscale tiny --model $model -o $model | grep "\"status\": \"done\", \"model\": \"$model\""
    done
}

# After a driver fault the picture would still be done on the CPU, so check the device too.
step_vulkan() {
    upscale tiny --model restore --device vulkan -o on-vulkan | grep '"status": "done".*"device": "vulkan'
}

step_window() {
    write_settings '{"version": 3, "language": "de"}'
    cp $resources/sample.png first.png
    cp $resources/sample.png second.png
    open_window first.png
    enlarger second.png # returns at once, having handed the file to the open window
    soon grep -q second.png $settings
    press "$window" ctrl+Return
    for result in first_4x.png second_4x.png; do
        soon grep -q $result $settings
        test -s $result
    done
    press "$window" F1
    manual=$(find_window Handbuch)
    press "$manual" Escape
    quit_window
}

# The earlier release adds a model, enlarges a folder with it, and saves the window's settings and queue.
step_before_upgrade() {
    cp $resources/weights/EIMN_A_x2.pth mine.pth
    enlarger models add mine.pth
    make_tiny trip
    upscale trip --model mine --scale 2 | grep '"status": "done"'
    cp trip/sample.png queued.png
    write_settings '{"version": 1, "theme": "dark", "output": null, "options": {"model": "mine", "scale": 3}}'
    open_window queued.png
    soon grep -q queued.png $settings
    quit_window
    grep -o '"theme": "dark"' $settings # the window replaces settings that it cannot read with the defaults
}

step_after_upgrade() {
    cp trip/sample.png trip/later.png
    report=$(upscale trip --model mine --scale 2)
    grep 'trip_2x/sample.png", "status": "skipped"' <<< "$report"
    grep 'trip_2x/later.png", "status": "done", "model": "mine"' <<< "$report"
    open_window
    press "$window" ctrl+Return
    soon grep -q queued_3x.png $settings
    test -s queued_3x.png
    quit_window
    grep -o '"theme": "dark"' $settings
    grep -o '"output": "[^"]*queued_3x.png", "settings": 0, "model": "mine"' $settings
}

"step_$1"
