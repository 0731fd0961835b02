"""Fetching weights. This is the only code in Enlarger that uses the network."""

from pathlib import Path

from enlarger.core import folders, storage
from enlarger.core.errors import EnlargerError
from enlarger.core.messages import Message
from enlarger.core.models import library
from enlarger.core.models.cards import Weights
from enlarger.core.progress import Progress, ignore_progress


def fetch(weights: Weights, progress: Progress = ignore_progress) -> Path:
    """The file's path, after downloading it if it is not here yet."""
    import requests  # slow to import, and seldom needed

    if present := library.locate(weights):
        return present
    path = folders.models() / weights.file
    if not weights.url:
        raise EnlargerError("{path} is missing. Add the model again.", path=path)
    advice = Message("To install it by hand, save {url} as {path}.", url=weights.url, path=path)
    if weights.file == "EIMN_L_x4.pth":
        advice = Message("{advice} Or use the model eimn-a, which is nearly as good.", advice=advice)
    if weights.copies:
        advice = Message(
            "{advice} Or, if you have Upscayl, set ENLARGER_MODELS to its folder of models.", advice=advice
        )
    try:
        with storage.replacing(path) as partial, requests.get(weights.url, stream=True, timeout=20) as response:
            response.raise_for_status()
            with partial.open("wb") as file:
                for piece in response.iter_content(2**16):
                    file.write(piece)
                    progress(min(1, file.tell() / weights.bytes))
                    if file.tell() > 2 * weights.bytes:
                        break
            if not weights.matches(partial):
                raise EnlargerError(
                    "The download of {file} does not match its checksum. {advice}", file=weights.file, advice=advice
                )
    except requests.RequestException as error:
        cause = f"HTTP {error.response.status_code}" if error.response is not None else Message("the connection failed")
        raise EnlargerError(
            "{file} could not be downloaded ({cause}). {advice}", file=weights.file, cause=cause, advice=advice
        ) from error
    return path
