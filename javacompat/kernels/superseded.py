"""Ways of bringing in and passing on values that only old models have."""

from __future__ import annotations

from javacompat.kernels import _static
from javacompat.kernels._registry import op
from javacompat.kernels.sources import placeholder
from javacompat.spec.attrs import Array
from javacompat.spec.dtypes import DType
from javacompat.spec.status import invalid

op("PlaceholderV2", shape=_static.from_attribute, foldable=False)(placeholder)


@op("GuaranteeConst", shape=_static.passed_through, forwards=True)
def guarantee_const(x: Array, *, T: DType) -> Array:
    if T is DType.RESOURCE:
        raise invalid("a resource handle cannot be guaranteed to be constant")
    return x
