"""Where a drag takes the crop's frame. It stays inside the picture, and keeps its `shape` if it has one."""

from enlarger.core.geometry import Box, Size

Point = tuple[float, float]
Grip = tuple[int, int]
"""For each axis: -1 holds the frame's start, 1 its end, and 0 neither. (0, 0) holds the whole frame."""


def drawn(anchor: Point, pointer: Point, whole: Size, shape: float | None) -> Box:
    left, room_across, width = _stretch(anchor[0], pointer[0], whole.width)
    top, room_down, height = _stretch(anchor[1], pointer[1], whole.height)
    if shape:
        exact = min(max(width, height * shape), abs(room_across), abs(room_down) * shape)
        width, height = max(1, round(exact)), max(1, round(exact / shape))
    return Box(left - width if room_across < 0 else left, top - height if room_down < 0 else top, width, height)


def pulled(box: Box, grip: Grip, shift: Point, whole: Size, shape: float | None) -> Box:
    if grip == (0, 0):
        return _moved_inside(box.shifted(round(shift[0]), round(shift[1])), whole)
    across, down = (box.left, box.right), (box.top, box.bottom)
    anchor_x, held_x = reversed(across) if grip[0] < 0 else across
    anchor_y, held_y = reversed(down) if grip[1] < 0 else down
    pointer = held_x + shift[0] * abs(grip[0]), held_y + shift[1] * abs(grip[1])
    if shape is None or all(grip):
        return drawn((anchor_x, anchor_y), pointer, whole, shape)
    if grip[0]:
        return _widened(box, anchor_x, pointer[0], whole, shape)
    return _mirrored(_widened(_mirrored(box), anchor_y, pointer[1], Size(whole.height, whole.width), 1 / shape))


def reshaped(box: Box, whole: Size, shape: float) -> Box:
    """About the same middle, and of the same area if there is room."""
    largest = whole.box.middle_part(shape)
    share = min(1, (box.size.area / largest.size.area) ** 0.5)
    width, height = (max(1, round(side * share)) for side in largest.size)
    middle = Box(box.left + (box.width - width) // 2, box.top + (box.height - height) // 2, width, height)
    return _moved_inside(middle, whole)


def _stretch(anchor: float, pointer: float, length: int) -> tuple[int, int, int]:
    """Along one axis: the anchor's pixel, the room from there (negative toward the start), and the length drawn."""
    start = min(max(0, round(anchor)), length)
    backward = start == length or (pointer < start and start > 0)
    reach = start - pointer if backward else pointer - start
    room = start if backward else length - start
    return start, -room if backward else room, min(max(1, round(reach)), room)


def _widened(box: Box, anchor: int, pointer: float, whole: Size, shape: float) -> Box:
    """Its height follows, about its middle."""
    left, room, width = _stretch(anchor, pointer, whole.width)
    width = max(1, min(width, round(whole.height * shape)))
    height = min(whole.height, max(1, round(width / shape)))
    top = box.top + (box.height - height) // 2
    return _moved_inside(Box(left - width if room < 0 else left, top, width, height), whole)


def _mirrored(box: Box) -> Box:
    return Box(box.top, box.left, box.height, box.width)


def _moved_inside(box: Box, whole: Size) -> Box:
    left, top = min(max(0, box.left), whole.width - box.width), min(max(0, box.top), whole.height - box.height)
    return Box(left, top, *box.size)
