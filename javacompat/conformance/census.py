"""Counts how much of Java's API the native engine covers."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from javacompat.conformance.runner import OpReport
from javacompat.kernels import all_kernels
from javacompat.spec import java_api

# What stands for an op in the report on a model's outputs.
WHOLE_MODEL = "Outputs"


def op_types_by_class() -> dict[str, str]:
    """TensorFlow's name for the op of each Java op class."""
    names = (f"{package}.{name}" for package in java_api.packages() for name in java_api.class_names(package))
    return {
        name: str(field.constant) for name in names for field in java_api.java_class(name).members("OP_NAME")
    }


def family_of_op(op: str) -> str:
    """The package of its Java class, under `org.tensorflow.op`."""
    return _families().get(op, "no Java class")


@functools.cache
def _families() -> dict[str, str]:
    by_class = op_types_by_class().items()
    packages = {op: name.removeprefix("org.tensorflow.op.").rpartition(".")[0] for name, op in by_class}
    return packages | {WHOLE_MODEL: "whole model"}


def counts(reports: Sequence[OpReport]) -> dict[str, int]:
    """Of ops that have a Java class. `declared` and `native` are totals; the rest are of the reports."""
    declared = set(op_types_by_class().values())
    states = [report.state for report in reports if report.op in declared]
    return {
        "declared": len(declared),
        "native": len(declared & all_kernels().keys()),
        **{state: states.count(state) for state in ("partial", "verified", "failed")},
    }
