"""The translations, the check that keeps them whole, and the window in other languages."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLabel, QMenu

from enlarger.app.gui import device_facts, language, text
from enlarger.core import folders
from enlarger.core.backends.devices import Device
from enlarger.core.messages import Message
from enlarger.core.request.options import Options
from support import save

TRANSLATED = [code for code in language.NAMES if code != language.ENGLISH]
REOPENING = """
from PySide6.QtCore import QTimer
from enlarger.app.gui import main

def act(window):
    print(ascii(window.menuBar().actions()[0].text()), flush=True)
    window.use_language("fr") if window.language == "de" else window.shut_down()

main.Window.warm_up = act
raise SystemExit(main.run([]))
"""


@pytest.fixture
def speaking(start, monkeypatch):
    """Starts the window on a system with this language."""

    def started(code):
        monkeypatch.setattr(language, "_system_languages", lambda: [code])
        return start()

    return started


@pytest.fixture
def german_numbers():
    before = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    yield
    QLocale.setDefault(before)


def test_every_language_is_whole_and_compiled(translations, source_texts):
    """`python packaging/translations.py` updates the files, and lists what is left to do."""
    paths = {path.stem.removeprefix("enlarger_"): path for path in translations["FOLDER"].glob("*.ts")}
    assert paths.keys() == language.NAMES.keys()
    assert [fault for path in paths.values() for fault in translations["faults"](path, source_texts)] == []
    assert [code for code in TRANSLATED if "Model-translated" not in paths[code].read_text(encoding="utf-8")] == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("<source>Close<", "<source>Shut<", "'Close' is missing"),
        ("<source>Close<", "<source>Shut<", "'Shut' is no longer in the source"),
        (">Schließen<", "><", "'Close' is not translated"),
        ("<numerusform>%Ln Bilder</numerusform>", "", "'%Ln picture(s)' is not translated"),
        (">Schließen<", ' type="unfinished">Schließen<', "'Close' is marked unfinished"),
        (">Schließen<", ' type="vanished">Schließen<', "'Close' is marked vanished"),
        (">{model} entfernen?<", ">Entfernen?<", "'Remove {model}?' has other placeholders"),
        (">{model} entfernen?<", ">{Modell} entfernen?<", "'Remove {model}?' has other placeholders"),
        (">{model} entfernen?<", ">{model entfernen?<", "'Remove {model}?' has other placeholders"),
        ("Verlust {loss:.4f}", "Verlust {loss}", "'Loss {loss:.4f}' has other placeholders"),
        (">%Ln Bild<", ">Ein Bild<", "'%Ln picture(s)' has other placeholders"),
        ("&amp;Datei", "Datei", "'&File' has other placeholders"),
        (">Schließen<", ">Zumachen<", "its .qm is out of date"),
        (">%Ln Bilder<", ">%Ln Fotos<", "its .qm is out of date"),
    ],
)
def test_the_check_finds(old, new, fault, translations, source_texts, tmp_path):
    path = tmp_path / "enlarger_de.ts"
    shutil.copy(language.FOLDER / "enlarger_de.qm", tmp_path)
    path.write_text(
        (translations["FOLDER"] / path.name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8"
    )
    assert f"enlarger_de.ts: {fault}" in translations["faults"](path, source_texts)


def test_counts_have_plurals_and_placeholders_have_names(source_texts, app):
    assert [key for key, message in source_texts.items() if ("%Ln" in key[0]) != bool(message.get("numerus"))] == []
    assert [source for source, _ in source_texts if "{}" in source or "{:" in source] == []
    said = {}
    for code in ("en", "fr", "ja"):
        language.install(code)
        said[code] = [text.tr("%Ln picture(s)", "", count) for count in (0, 1, 2)]
    assert said == {
        "en": ["0 pictures", "1 picture", "2 pictures"],
        "fr": ["0 image", "1 image", "2 images"],
        "ja": ["0 枚の画像", "1 枚の画像", "2 枚の画像"],
    }


@pytest.mark.parametrize(
    ("system", "code"),
    [
        *[("de_AT", "de"), ("es_MX", "es"), ("fr_CA", "fr"), ("pt_PT", "pt_BR"), ("ja_JP", "ja"), ("zh_SG", "zh_CN")],
        *[("zh_TW", "en"), ("it_IT", "en"), ("C", "en"), ("it_CH de_CH", "de"), ("en_GB de_DE", "en")],
    ],
)
def test_the_systems_language_is_matched_in_any_region(system, code, monkeypatch):
    class Preferred:
        def uiLanguages(self):
            return [tag for name in system.split() for tag in QLocale(name).uiLanguages()]

    monkeypatch.setattr(QLocale, "system", Preferred)
    assert language.resolved(None) == language.resolved("a language of a later release") == code


@pytest.mark.parametrize("code", language.NAMES)
def test_menus_have_unique_mnemonics_and_qts_own_words_are_translated(code, speaking):
    app = speaking(code)
    for menu in (app.window.menuBar(), *app.window.findChildren(QMenu)):
        letters = re.findall("&(.)", "".join(action.text() for action in menu.actions()).lower())
        assert sorted(letters) == sorted(set(letters))
    app.window.settings.scope_bar.apply_to_all.click()
    question = app.window.findChild(QLabel, "qt_msgbox_label")
    assert question.wordWrap() or question.width() >= question.fontMetrics().horizontalAdvance(question.text())
    assert app.answer(text.tr("Cancel")).startswith(text.tr("Give every picture these settings?"))


def test_a_chosen_language_is_kept_and_reaches_finished_rows(speaking, tmp_path):
    app = speaking("de-CH")
    app.window.settings.use(Options("bicubic"))
    app.drop(save(tmp_path / "a.png"))
    app.upscale()
    assert app.row("a.png") == ["Fertig · 192×144", "Einfach (Bikubisch)"]
    assert app.window.queue.message.text().endswith("Das Bild wurde nur neu skaliert.")
    app.menu("Español")
    assert (app.window.isVisible(), app.window.wants_reopening) == (False, True)
    again = speaking("de-CH")
    again.settle()
    assert again.window.queue.message.text().endswith("la imagen solo se remuestreó.")
    again.menu("Idioma del sistema")
    assert speaking("de-CH").window.controls.pause.text() == "Anhalten"


def test_amounts_that_a_model_has_no_use_for_are_named_as_their_sliders_are(speaking, tmp_path):
    app = speaking("de")
    app.window.settings.use(Options("eimn-mini", deblur=0.5, deblock=0.5))
    app.drop(save(tmp_path / "a.png"))
    app.upscale()
    assert "EIMN Mini hat keine Einstellung für Schärfen, Entblocken." in app.window.queue.message.text()


def test_the_program_reopens_its_window_in_the_new_language():
    folders.settings().mkdir(parents=True)
    (folders.settings() / "window.json").write_text('{"version": 3, "language": "de"}')
    ran = subprocess.run([sys.executable, "-P", "-c", REOPENING], capture_output=True, text=True, timeout=120)
    assert (ran.returncode, ran.stdout.split()) == (0, ["'&Datei'", "'&Fichier'"])


def test_a_change_of_language_interrupts_no_batch(app, tmp_path):
    app.window.settings.use(Options("bicubic"))
    app.drop(save(tmp_path / "a.png"))
    app.click(app.window.controls.start)
    app.menu("Deutsch")
    assert "at the next start" in app.window.status.currentMessage()
    app.until(lambda: app.states == {"a.png": "done"})
    assert (app.window.isVisible(), app.window.preferences.language) == (True, "de")


def test_a_finished_row_of_version_2_keeps_its_message(start, tmp_path):
    source, output = save(tmp_path / "a.png"), save(tmp_path / "a_4x.png")
    stamp = source.stat().st_size, source.stat().st_mtime_ns
    finished = {"output": str(output), "settings": 0, "model": "bicubic", "message": "As {it} was.", "stamp": stamp}
    stored = {"version": 2, "settings": [{}], "queue": [{"source": str(source), "finished": finished}]}
    folders.settings().mkdir(parents=True)
    (folders.settings() / "window.json").write_text(json.dumps(stored))
    app = start()
    app.settle()
    assert app.window.queue.message.text() == f"Saved as a_4x.png in {tmp_path}\nAs {{it}} was."


def test_a_failed_training_run_is_translated(speaking, tmp_path):
    app = speaking("fr")
    dialog = app.window.train_dialog
    dialog.present()
    dialog.folder.setText(str(tmp_path / "{été}"))
    app.click(dialog.start)
    app.until(lambda: app.window.training.problem)
    assert dialog.status.text() == f"{tmp_path / '{été}'} n\u2019est pas un dossier."


def test_numbers_are_shown_and_typed_in_the_users_notation(german_numbers, start):
    app = start()
    size = app.window.settings.size_field
    app.pick(size.mode, "Another factor")
    assert (size.value.text(), app.window.settings.options.scale) == ("1,5", 1.5)
    app.type(size.value, "2.5")
    assert app.window.settings.options.scale == 2.5
    app.type(size.value, "70,5")
    assert size.error_label.text() == "Type a number from 0,01 to 64."
    app.pick(size.mode, "Width in pixels")
    app.type(size.value, "4.000")
    assert (app.window.settings.options.width, text.tr("%Ln picture(s)", "", 4000)) == (4000, "4.000 pictures")


def test_numbers_inside_cores_messages_follow_the_notation_and_users_text_does_not(german_numbers, speaking):
    speaking("de")
    inner = Message(
        "It needs {megabytes:,} MB free in {folder}, for scratch files. Make room there.", megabytes=1500, folder="1.5"
    )
    message = Message.from_table(Message("{path}: {cause}", path=Path("2.5.png"), cause=inner).as_table())
    assert text.tr_messages(message).startswith("2.5.png: Für temporäre Dateien müssen in 1.5 1.500 MB frei sein.")
    card = Device("vulkan:0", "Card 1.5")
    assert device_facts.describe(card, 2.54) == "Card 1.5 · 2,5-mal so schnell wie der Prozessor"
