#!/usr/bin/env bash
# Installs the .deb, uses it as an ordinary user with no Python and no network, and removes it. Run it as root.
# Needs xvfb, xauth, xdotool and desktop-file-utils.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
package=$(realpath "${1:-$(ls "$here"/../../dist/*.deb)}")

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
apt-get install -y -qq "$package"
desktop-file-validate /usr/share/applications/enlarger.desktop

mkdir "$work/bin"
for tool in bash cp grep test sleep xdotool; do ln -s "$(type -P "$tool")" "$work/bin/"; done
ln -s /usr/bin/enlarger "$work/bin/"
cp "$here/../smoke.sh" "$work/"
cat > "$work/use.sh" <<'USE'
set -euo pipefail
soon() { for _ in {1..120}; do "$@" && return; sleep 0.5; done; echo "Never happened: $*" >&2; return 1; }
bash smoke.sh enlarger /usr/lib/enlarger/_internal/enlarger/resources/sample.png

cp sample.png first.png
cp sample.png second.png
enlarger first.png &
window_process=$!
trap 'kill $window_process 2> /dev/null || true' EXIT
window=$(soon xdotool search --onlyvisible --name '^Enlarger$')
enlarger second.png # returns at once, having handed the file to the open window
soon grep -qs second.png .config/enlarger/window.json
xdotool windowfocus --sync "$window" key ctrl+Return
soon test -s first_4x.png
soon test -s second_4x.png
sleep 1
xdotool key ctrl+q
wait $window_process
USE
chown -R nobody "$work"
(cd "$work" && unshare --net xvfb-run -a -s '-screen 0 1280x720x24' bash -c '
    chmod a+rx "$(dirname "$XAUTHORITY")" && chmod a+r "$XAUTHORITY"
    setpriv --reuid=nobody --regid=nogroup --clear-groups env -i \
        HOME="$PWD" PATH="$PWD/bin" DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" LANG=C.UTF-8 bash use.sh')

apt-get purge -y -qq enlarger
for path in /usr/lib/enlarger /usr/bin/enlarger /usr/share/applications/enlarger.desktop; do test ! -e "$path"; done
echo "The package passed."
