"""A bound on the search. It counts work, not time, so that every machine finds the same rule."""


class OutOfWork(Exception):
    """The search has done all the work that it may."""


class Budget:
    """Units of work that are left. One is about a microsecond."""

    def __init__(self, units: int) -> None:
        self.left = units

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise OutOfWork
