"""Builds the texts that the queue's list shows for a picture."""

from typing import Literal

from enlarger.app.gui.models import Models
from enlarger.app.gui.queue.item import Item
from enlarger.app.gui.text import join_with_dots, tr, tr_messages

Tone = Literal["quiet", "good", "warning", "bad"]


def status(item: Item) -> tuple[str, Tone]:
    after = str(item.framing.size) if item.framing else ""
    if item.is_finished:
        return join_with_dots(tr("Done"), after), "good"
    if item.in_batch:
        return join_with_dots(tr("Waiting") if item.state == "waiting" else tr("Working"), after), "quiet"
    if item.result and item.state == "failed":
        return tr_messages(*item.result.notes), "bad"
    if problem := item.unreadable or item.settings_error:
        return tr_messages(problem), "bad"
    if item.state == "cancelled":
        return join_with_dots(tr("Cancelled"), after), "quiet"
    if item.is_too_small:
        return tr("Too small for this print"), "warning"
    if item.saved:
        return join_with_dots(tr("To be redone"), after), "quiet"
    return (f"{item.framing.kept.size} → {after}" if item.framing else ""), "quiet"


def model(item: Item, models: Models) -> str:
    asked = item.settings.options.model
    return models.title(item.saved.model if item.saved and item.is_finished else item.chosen_model or asked, asked)


def outcome(item: Item) -> str:
    """Return the full message for the picture in view: where it was saved, or why it failed."""
    if item.saved and item.is_finished:
        place = tr("Saved as {name} in {folder}", name=item.saved.output.name, folder=item.saved.output.parent)
        return f"{place}\n{tr_messages(*item.saved.notes)}".strip()
    text, tone = status(item)
    return text if tone == "bad" else ""
