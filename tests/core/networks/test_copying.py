import torch

from enlarger.core.networks.copying import frozen_copy
from support import lively


def test_a_frozen_copy_is_equal_and_shares_nothing_that_changes():
    original, picture = lively(blocks=1).module.requires_grad_(True), torch.rand(1, 3, 8, 8)
    copied, expected, calls = frozen_copy(original), original(picture), []
    assert torch.allclose(copied(picture), expected, atol=1e-6)
    assert not any(tensor.requires_grad for tensor in copied.parameters())

    for tensor in copied.state_dict().values():
        tensor.add_(1)
    copied.train().double().head.register_forward_hook(lambda *_: calls.append(1))
    assert torch.equal(original(picture), expected)
    assert not calls
