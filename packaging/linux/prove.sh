#!/usr/bin/env bash
# Installs the .deb, uses it as an ordinary user with no Python and no network, and removes it: prove.sh [DEB [EARLIER_DEB]]
# Given an earlier release, it installs over that one, and checks what a user stored with it.
# Run it as root. Needs xvfb, xauth, xdotool, desktop-file-utils and mesa-vulkan-drivers.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
package=$(realpath "${1:-$(ls "$here"/../../dist/*.deb)}")
earlier=${2:+$(realpath "$2")}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work"/{bin,newcomer,upgrader}
for tool in bash cp grep mkdir sleep xdotool; do ln -s "$(type -P "$tool")" "$work/bin/"; done
ln -s /usr/bin/enlarger "$work/bin/"
cp -r "$here/../smoke.sh" "$here/../samples" "$here/use.sh" "$work/"
chown -R nobody "$work"

# A run that failed may have left any version installed.
install_package() { apt-get install -y -qq --reinstall --allow-downgrades "$1"; }

# as_user HOME STEP: runs one step of use.sh as an unprivileged user, with its own X display and no network.
as_user() {
    echo "== $2"
    (cd "$work/$1" && unshare --net xvfb-run -a -s '-screen 0 1280x720x24' bash -c '
        chmod a+rx "$(dirname "$XAUTHORITY")" && chmod a+r "$XAUTHORITY"
        setpriv --reuid=nobody --regid=nogroup --clear-groups env -i HOME="$PWD" PATH="$(realpath ../bin)" \
            DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" LANG=C.UTF-8 bash ../use.sh "$1"' _ "$2")
}

if [ -n "$earlier" ]; then
    install_package "$earlier"
    as_user upgrader before_upgrade
fi

install_package "$package"
test "$(enlarger --version)" = "Enlarger $(dpkg-deb --field "$package" Version)"
# No file is left from an earlier version.
diff <(find /usr/lib/enlarger | sort) <(dpkg --listfiles enlarger | grep ^/usr/lib/enlarger | sort)
desktop-file-validate /usr/share/applications/enlarger.desktop

if [ -n "$earlier" ]; then as_user upgrader after_upgrade; fi
for step in smoke bundled_models vulkan window; do as_user newcomer "$step"; done

apt-get purge -y -qq enlarger
for path in /usr/lib/enlarger /usr/bin/enlarger /usr/share/applications/enlarger.desktop; do
    test ! -e "$path"
    test ! -L "$path"
done
test -s "$work/newcomer/.config/enlarger/window.json"
echo "The package passed${earlier:+, installed over $earlier}."
