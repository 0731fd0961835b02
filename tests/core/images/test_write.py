"""Writing a result."""

import pytest
import pyvips

from enlarger.core.errors import Cancelled
from enlarger.core.geometry import Size
from enlarger.core.images import formats, vips
from enlarger.core.images.encoding import Destination, Encoding
from enlarger.core.images.picture import Frame
from enlarger.core.images.write import write
from enlarger.core.tasks.stop import Stop


@pytest.mark.parametrize("format", [formats.PNG, formats.JPEG, formats.TIFF, formats.WEBP, formats.AVIF, formats.GIF])
def test_encoding_stops_midway(tmp_path, format):
    size, stop, reached = Size(4000, 4000), Stop(), []

    def note_progress(image, progress):
        if progress.tpels > 1:  # a PNG's header is made from one pixel
            reached.append(progress.percent)
            stop.request()

    image = vips.bare(pyvips.Image.gaussnoise(*size).cast("uchar")).copy()
    image.set_progress(True)
    image.signal_connect("eval", note_progress)
    with pytest.raises(Cancelled):
        write(
            iter([Frame(image)]), Encoding(format, (size,)), Destination(tmp_path / "a", lambda: tmp_path / "b", stop)
        )
    assert max(reached) < 50
