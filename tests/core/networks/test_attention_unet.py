"""The attention layers of the U-Net."""

import pytest
import torch

from enlarger.core.networks import attention_unet


@pytest.mark.parametrize(("channels", "kernel"), [(32, 3), (64, 3), (128, 5), (512, 5)])
def test_eca_kernel_grows_with_the_channels(channels, kernel):
    assert attention_unet.ECA(channels).across_channels.kernel_size == (kernel,)


def test_crac_gives_each_picture_of_a_batch_its_own_kernel():
    torch.manual_seed(0)
    layer, batch = attention_unet.CRAC(16), torch.randn(3, 16, 6, 6) * 5
    one_by_one = torch.cat([layer(picture[None]) for picture in batch])
    torch.testing.assert_close(layer(batch), one_by_one, atol=1e-4, rtol=1e-5)
