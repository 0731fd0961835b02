"""Running work on the inspector's threads."""

import pytest

from enlarger.core.errors import Cancelled
from enlarger.core.inspection import threads
from enlarger.core.tasks.stop import Stop


def test_cancelled_work_does_not_start():
    started, stop = [], Stop()
    stop.request()
    with pytest.raises(Cancelled):
        threads.side_by_side([lambda: started.append(True)], stop.check)
    assert not started
