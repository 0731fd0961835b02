"""Tests the crop frame's geometry."""

from hypothesis import given
from hypothesis import strategies as st

from enlarger.app.gui.viewer import crop_frame
from enlarger.core.geometry import Size

sizes = st.builds(Size, st.integers(1, 900), st.integers(1, 900))


points = st.tuples(st.floats(-1500, 1500), st.floats(-1500, 1500))


grips = st.tuples(st.integers(-1, 1), st.integers(-1, 1))


@given(sizes, points, points, grips, points, st.none() | st.floats(0.4, 2.5))
def test_no_drag_takes_the_frame_outside_the_picture_or_out_of_shape(whole, anchor, pointer, grip, shift, shape):
    drawn = crop_frame.drawn(anchor, pointer, whole, shape)
    for box in (
        drawn,
        crop_frame.pulled(drawn, grip, shift, whole, shape),
        crop_frame.reshaped(drawn, whole, shape or 1),
    ):
        assert box.size.area > 0
        assert box.within(whole.box) == box
        assert shape is None or abs(box.width - shape * box.height) <= max(1, shape) + 0.5
