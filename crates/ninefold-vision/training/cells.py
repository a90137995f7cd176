"""A set of labelled cells, as every source of them gives it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

# A stored cell shows this many cells' widths in this many pixels, which leaves room to shift it.
SPAN = 1.4
SIDE = 48

# The classes are 0 for no full-size digit, the nine digits, and this for any other symbol.
OTHER = 10
UNKNOWN = -1


@dataclass
class Cells:
    # Darker is higher, and the usual digit of its board is 1 above its paper.
    pixels: NDArray[np.float16]
    symbol: NDArray[np.int64]
    # These two are 1, 0 or UNKNOWN.
    is_written: NDArray[np.int64]
    has_clue: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.symbol)

    def take(self, indexes: NDArray[np.int64]) -> "Cells":
        return Cells(*(column[indexes] for column in vars(self).values()))

    @staticmethod
    def join(parts: list["Cells"]) -> "Cells":
        columns = zip(*(vars(part).values() for part in parts), strict=True)
        return Cells(*(np.concatenate(column) for column in columns))
