"""Update resources/translations from the source with Qt's tools, and list what is left to do.

python packaging/translations.py [NEW_LANGUAGE...]

Fill in what it lists, in Qt Linguist or any editor, and run it again. English needs a file only for its plurals.
"""

import json
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "resources/translations"
ALSO_TRANSLATED = "tr+=Message,tr+=EnlargerError,tr+=UsageError"
CARD_FIELDS = "job", "name", "purpose", "credit", "data"
ENGLISH = "enlarger_en"
WITHOUT_PLURALS = "ja", "zh"
HEAD = "<!DOCTYPE TS>\n"
ORIGIN = "<!-- Model-translated: made by a language model, and not reviewed by native speakers. -->\n"


def qt_tool(name, *arguments):
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{name}"), "-silent", *arguments], check=True)


def catalogue_as_source():
    cards = tomllib.loads((ROOT / "resources/catalogue.toml").read_text(encoding="utf-8"))["model"]
    texts = (card[field] for card in cards for field in CARD_FIELDS if field in card)
    return "".join(f"tr({json.dumps(text, ensure_ascii=False)})\n" for text in texts)


def extract(*targets, options=()):
    with tempfile.TemporaryDirectory() as folder:
        catalogue, listing = Path(folder, "catalogue.py"), Path(folder, "sources.txt")
        catalogue.write_text(catalogue_as_source(), encoding="utf-8")
        sources = [path for top in ("app/gui", "core", "trainer") for path in sorted((ROOT / top).rglob("*.py"))]
        listing.write_text("\n".join(map(str, [*sources, catalogue])), encoding="utf-8")
        settings = "-tr-function-alias", ALSO_TRANSLATED, "-locations", "none", "-no-obsolete"
        qt_tool("lupdate", f"@{listing}", *settings, *options, "-ts", *targets)


def entries(path):
    """The messages of a .ts file, keyed by their English text and their disambiguating comment."""
    messages = ElementTree.parse(path).iter("message")
    return {(message.findtext("source"), message.findtext("comment", "")): message for message in messages}


def in_the_source():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{ENGLISH}.ts")
        extract(path)
        return entries(path)


def forms(message):
    translation = message.find("translation")
    return [form.text or "" for form in translation.findall("numerusform") or [translation]]


def placeholders_of(text):
    """The tokens that a translation must keep: each placeholder with its format, `%n`, and a mnemonic's `&`."""
    fields = [
        str([name, spec, conversion]) for _, name, spec, conversion in Formatter().parse(text) if name is not None
    ]
    return sorted([*fields, *re.findall(r"%L?n|&", text)])


def fault_of(message, plurals):
    texts, source = forms(message), message.findtext("source")
    if not all(text.strip() for text in texts) or (message.get("numerus") and len(texts) != plurals):
        return "is not translated"
    if state := message.find("translation").get("type"):
        return f"is marked {state}"
    try:
        placeholders_match = all(placeholders_of(text) == placeholders_of(source) for text in texts)
    except ValueError:  # a stray brace
        placeholders_match = False
    return None if placeholders_match else "has other placeholders"


def is_compiled(path):
    """Whether the .qm matches the .ts. Texts are compared, since lrelease's bytes differ between Qt versions."""
    from PySide6.QtCore import QTranslator

    translator = QTranslator()
    return translator.load(str(path.with_suffix(".qm"))) and all(
        translator.translate("", source, hint, count if message.get("numerus") else -1) == text
        for (source, hint), message in entries(path).items()
        for count, text in enumerate(forms(message), 1)
    )


def faults(path, wanted):
    """List the problems in one language's files. `wanted` is the result of `in_the_source`."""
    found, language = entries(path), path.stem.split("_")[1]
    plurals = 1 if language in WITHOUT_PLURALS else 2
    if path.stem == ENGLISH:
        wanted = {key: message for key, message in wanted.items() if message.get("numerus")}
    lines = [f"{source!r} is missing" for source, _ in sorted(wanted.keys() - found.keys())]
    lines += [f"{source!r} is no longer in the source" for source, _ in sorted(found.keys() - wanted.keys())]
    lines += [f"{key[0]!r} {fault}" for key, message in found.items() if (fault := fault_of(message, plurals))]
    if not (lines or is_compiled(path)):
        lines.append("its .qm is out of date")
    return [f"{path.name}: {line}" for line in lines]


def main(*languages):
    """Update and compile the translations. Return what is left to do, or None."""
    paths = sorted({*FOLDER.glob("*.ts"), *(FOLDER / f"enlarger_{name}.ts" for name in languages)})
    translated = [path for path in paths if path.stem != ENGLISH]
    extract(*translated)
    for path in translated:  # Qt's tools drop comments
        text = path.read_text(encoding="utf-8").replace(ORIGIN, "").replace(HEAD, HEAD + ORIGIN)
        path.write_text(text, encoding="utf-8", newline="\n")
    extract(FOLDER / f"{ENGLISH}.ts", options=["-pluralonly"])
    qt_tool("lrelease", *paths)
    wanted = in_the_source()
    return "\n".join(line for path in paths for line in faults(path, wanted)) or None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
