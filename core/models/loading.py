"""From a card to a network."""

from enlarger.core.errors import EnlargerError
from enlarger.core.models import download, files, library
from enlarger.core.models.cards import Card
from enlarger.core.networks import resampling
from enlarger.core.networks.descriptor import Descriptor


def load(card: Card, scale: int) -> Descriptor:
    """A network of the caller's own, from weights that are already on this computer."""
    weights = card.at(scale)
    if not weights.file:
        return resampling.build(card.id, scale)
    path = library.locate(weights)
    if path is None:
        raise EnlargerError("{model} at ×{scale} has not been downloaded.", model=card.name, scale=scale)
    if not download.is_genuine(path, weights):
        raise EnlargerError(
            "{path} does not match the checksum of {model}. Delete it, and fetch it again.", path=path, model=card.name
        )
    return files.read(path)[0]
