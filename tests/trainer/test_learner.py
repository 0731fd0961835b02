"""Training steps."""

import pytest
import torch

from enlarger.core.models import files
from enlarger.trainer import recipe, starting


@pytest.mark.parametrize("frozen", [0, 1])
def test_frozen_norms_keep_their_statistics(cli, arguments, tmp_path, frozen):
    text = f"""
        steps = 3
        start = "eimn-mini"
        data = {{ patch = 16, batch = 2 }}
        optimiser = {{ norms_frozen_last = {frozen} }}
    """
    assert cli(*arguments(text=text))[0] == 0
    start = starting.network_for(recipe.load(str(tmp_path / "recipe.toml"))).module
    trained, name = files.read(tmp_path / "run/model.safetensors")[0].module, "blocks.0.molrcm_norm.running_mean"
    assert torch.equal(start.get_buffer(name), trained.get_buffer(name)) == frozen
