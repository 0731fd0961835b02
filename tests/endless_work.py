"""Work that runs until it is stopped, for the tests of task threads and lanes."""

import time


class Endless:
    def __init__(self):
        self.turns = 0

    def __call__(self, progress):
        while True:
            self.turns += 1
            progress(0)
            time.sleep(0.001)
