import torch

from enlarger.core.networks.copying import frozen_copy
from support import lively


def test_a_frozen_copy_is_equal_and_shares_nothing_that_changes():
    original, picture = lively(blocks=1).module.requires_grad_(True), torch.rand(1, 3, 8, 8)
    copied, expected, calls = frozen_copy(original), original(picture), []
    torch.testing.assert_close(copied(picture), expected, atol=1e-6, rtol=1e-5)
    assert [name for name, tensor in copied.named_parameters() if tensor.requires_grad] == []

    for tensor in copied.state_dict().values():
        tensor.add_(1)
    copied.train().double().head.register_forward_hook(lambda *_: calls.append(1))
    torch.testing.assert_close(original(picture), expected, atol=0, rtol=0)
    assert not calls
