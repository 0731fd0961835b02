"""The catalogue of models."""

import re

from enlarger.core.models import library


def test_no_download_follows_a_branch():
    for url in (weights.url for card in library.catalogue() for weights in card.weights if weights.url):
        assert re.search("/releases/download/|/[0-9a-f]{40}/", url), url
