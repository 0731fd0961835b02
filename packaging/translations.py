"""Bring resources/translations up to date with the source, by Qt's own tools.

python packaging/translations.py [NEW_LANGUAGE...]

Fill in what is new with Qt Linguist, and run it again. English needs a file only for its plurals.
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "resources/translations"
ALSO_TRANSLATED = "tr+=Message,tr+=EnlargerError,tr+=UsageError"
CARD_FIELDS = "job", "purpose", "licence", "credit", "data"


def qt_tool(name, *arguments):
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{name}"), "-silent", *arguments], check=True)


def catalogue_as_source():
    cards = tomllib.loads((ROOT / "resources/catalogue.toml").read_text(encoding="utf-8"))["model"]
    texts = (card[field] for card in cards for field in CARD_FIELDS if field in card)
    return "".join(f"tr({json.dumps(text, ensure_ascii=False)})\n" for text in texts)


def extract(target, *options):
    with tempfile.TemporaryDirectory() as folder:
        catalogue, listing = Path(folder, "catalogue.py"), Path(folder, "sources.txt")
        catalogue.write_text(catalogue_as_source(), encoding="utf-8")
        sources = [path for top in ("app/gui", "core", "trainer") for path in sorted((ROOT / top).rglob("*.py"))]
        listing.write_text("\n".join(map(str, [*sources, catalogue])), encoding="utf-8")
        settings = "-tr-function-alias", ALSO_TRANSLATED, "-locations", "none", "-no-obsolete"
        qt_tool("lupdate", f"@{listing}", *settings, *options, "-ts", target)


def main(*languages):
    for path in sorted({*FOLDER.glob("*.ts"), *(FOLDER / f"enlarger_{name}.ts" for name in languages)}):
        extract(path, *(["-pluralonly"] if path.stem == "enlarger_en" else []))
        qt_tool("lrelease", path)


if __name__ == "__main__":
    main(*sys.argv[1:])
