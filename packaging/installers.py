"""Wrap the frozen app for each system."""

import gzip
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from email.utils import formatdate
from pathlib import Path

import enlarger
from enlarger import resources
from enlarger.core.images.formats import MEDIA_TYPES

HERE = Path(__file__).parent
NAME = f"enlarger-{enlarger.__version__}-{platform.system().lower()}-{platform.machine().lower()}"
MAINTAINER = "The Enlarger contributors <enlarger@localhost>"
LARGEST_DEB = 280e6


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def archive(dist, name):
    if os.name == "nt":
        shutil.make_archive(dist / name, "zip", dist, "enlarger")
    else:
        run(
            "tar",
            "--use-compress-program=zstd -T0 -6",
            "--owner=0",
            "--group=0",
            "-cf",
            dist / f"{name}.tar.zst",
            "-C",
            dist,
            "enlarger",
        )


def strip_symbols(dist):
    """Only these: libraries that auditwheel has patched can break when stripped."""
    libraries = (
        *dist.glob("enlarger/_internal/torch/lib/libtorch*.so"),
        *dist.glob("enlarger/_internal/libpython*.so*"),
    )
    run("strip", "--strip-unneeded", *libraries)


def desktop_entry():
    return (HERE / "linux/enlarger.desktop").read_text().format(media_types=";".join(MEDIA_TYPES))


def deb(dist, stage):
    version, architecture = enlarger.__version__, run("dpkg", "--print-architecture")
    with tempfile.TemporaryDirectory(dir=dist) as folder:
        root = Path(folder)

        def put(name, content):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)

        shutil.copytree(dist / "enlarger", root / "usr/lib/enlarger", symlinks=True, copy_function=os.link)
        (root / "usr/bin").mkdir()
        (root / "usr/bin/enlarger").symlink_to("../lib/enlarger/enlarger")
        put("usr/share/applications/enlarger.desktop", desktop_entry().encode())
        put(
            "usr/share/icons/hicolor/scalable/apps/enlarger.svg", (resources.FOLDER / "icons/enlarger.svg").read_bytes()
        )
        licences = (HERE.parent / "LICENSE", resources.FOLDER / "weights/CREDITS.md", HERE / "notices.txt")
        put("usr/share/doc/enlarger/copyright", b"\n\n".join(path.read_bytes() for path in licences))
        put(
            "usr/share/doc/enlarger/NOTICES.txt.gz",
            gzip.compress((stage / "resources/NOTICES.txt").read_bytes(), mtime=0),
        )
        entry = (
            f"enlarger ({version}) stable; urgency=low\n\n  * Release {version}.\n\n -- {MAINTAINER}  {formatdate()}\n"
        )
        put("usr/share/doc/enlarger/changelog.gz", gzip.compress(entry.encode(), mtime=0))
        files = [path for path in root.rglob("*") if not path.is_symlink()]
        control = (
            (HERE / "linux/control")
            .read_text()
            .format(
                version=version,
                architecture=architecture,
                maintainer=MAINTAINER,
                kibibytes=sum(path.stat().st_size for path in files) // 1024,
                glibc=platform.libc_ver()[1],
            )
        )
        put("DEBIAN/control", control.encode())
        for path in (root, root / "DEBIAN", *files):
            path.chmod(
                0o755 if path.is_dir() or path.name in ("enlarger", "enlarger-window", "torch_shm_manager") else 0o644
            )
        package = dist / f"enlarger_{version}_{architecture}.deb"
        run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z17", "--build", root, package)
    print(f"{package}: {package.stat().st_size / 1e6:.0f} MB")
    if package.stat().st_size > LARGEST_DEB:
        print(f"That is more than the {LARGEST_DEB / 1e6:.0f} MB that a release aims for.", file=sys.stderr)


def windows_installer(dist, stage):
    values = {
        "VERSION": enlarger.__version__,
        "APP": dist / "enlarger",
        "STAGE": stage,
        "OUT": dist / f"{NAME}-setup.exe",
    }
    run("makensis", "-WX", *(f"-D{key}={value}" for key, value in values.items()), HERE / "windows/enlarger.nsi")


def disk_image(dist):
    with tempfile.TemporaryDirectory() as folder:
        run("ditto", dist / "Enlarger.app", Path(folder, "Enlarger.app"))
        Path(folder, "Applications").symlink_to("/Applications")
        run(
            "hdiutil",
            "create",
            "-ov",
            "-volname",
            "Enlarger",
            "-format",
            "ULFO",
            "-srcfolder",
            folder,
            dist / f"{NAME}.dmg",
        )


def main(dist, stage, kind):
    if kind == "cuda":
        archive(dist, f"{NAME}-cuda")
    elif kind == "win32":
        windows_installer(dist, stage)
    elif kind == "darwin":
        disk_image(dist)
    else:
        strip_symbols(dist)
        archive(dist, NAME)
        deb(dist, stage)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), sys.argv[3])
