"""How close a float must be to TensorFlow's. Every other type must be equal."""

from __future__ import annotations

from typing import NamedTuple

from javacompat.spec.dtypes import DType

# (relative, absolute). The 16-bit types get two units in the last place.
TOLERANCES = {
    DType.DOUBLE: (1e-12, 1e-13),
    DType.COMPLEX128: (1e-12, 1e-13),
    DType.FLOAT: (1e-5, 1e-6),
    DType.COMPLEX64: (1e-5, 1e-6),
    DType.HALF: (2e-3, 1e-4),
    DType.BFLOAT16: (1.6e-2, 1e-3),
}


class Tolerance(NamedTuple):
    """A case's departure from the table. `scale` multiplies both bounds, and 0 asks for equal values.

    normwise: the relative bound is a share of the tensor's largest ordinary element, as suits a sum whose
        terms cancel.
    doubles_as_floats: a double has the bounds of a float. Unlike a scale, this stays right when the fuzzer
        changes a case's type.
    """

    reason: str
    scale: float = 1
    signed_zeros: bool = True
    normwise: bool = False
    doubles_as_floats: bool = False

    def bounds(self, dtype: DType) -> tuple[float, float]:
        """The relative and the absolute one."""
        is_narrowed = self.doubles_as_floats and dtype is DType.DOUBLE
        relative, absolute = TOLERANCES[DType.FLOAT if is_narrowed else dtype]
        return relative * self.scale, absolute * self.scale


STANDARD = Tolerance("the table's bounds")
EXACT = Tolerance("no rounding is involved, or it is TensorFlow's own", scale=0)
GRADIENT = Tolerance("several ops round, in an order that is ours", scale=4, signed_zeros=False)
