"""Lists and names the paper sizes that the window offers."""

from enlarger.app.gui.text import tr
from enlarger.core.request import sizing

_PHOTO = "15x10cm 18x13cm 30x20cm 40x30cm 60x40cm 70x50cm 6x4in 7x5in 10x8in 14x11in 20x16in 36x24in"
_ALL = (*sizing.PAPERS, *_PHOTO.split())


def unit_names() -> dict[str, str]:
    return {"cm": tr("cm"), "mm": tr("mm"), "in": tr("in", "inches")}


def measures(paper: sizing.Paper) -> str:
    """Format a paper's width, height and unit for display."""
    width, height = round(paper.width, 1), round(paper.height, 1)
    return tr("{width:g}×{height:g} {unit}", width=width, height=height, unit=unit_names()[paper.unit])


def offered() -> list[tuple[str, str]]:
    """Return each paper's display name and its value for the `print` option."""
    return [(text if text in sizing.PAPERS else measures(upright(sizing.paper(text))), text) for text in _ALL]


def matching(text: str) -> str | None:
    """Return the offered paper that has the same size as `text`, in whichever orientation it is written."""
    wanted = upright(sizing.paper(text))
    return next((each for each in _ALL if upright(sizing.paper(each)) == wanted), None)


def upright(paper: sizing.Paper) -> sizing.Paper:
    return sizing.Paper(min(paper.width, paper.height), max(paper.width, paper.height), paper.unit)
