"""What the declared cases of the layout ops cannot compare: long chains, warnings and crashes."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as hnp

from javacompat import JavaQuirkWarning
from javacompat.conformance.cases._layout import numbered, slice_spec
from javacompat.conformance.cases._variables import read_back, ref_variable, resource_variable
from javacompat.conformance.execution import Mode, execute
from javacompat.conformance.program import array, call
from javacompat.conformance.suite import Case
from javacompat.runtime.eager import EagerRuntime
from javacompat.runtime.engine import Options, load_engine
from javacompat.runtime.graph import Graph, Port
from javacompat.spec.attrs import Attr, TypedArray
from javacompat.spec.dtypes import DType
from javacompat.spec.status import Code, OpError

# Past Python's recursion limit.
LINKS = 1500


def run(root, *, eager=False):
    return execute(Case(root), Mode("test", eager=eager), load_engine("native"), Options())


class Builder:
    def __init__(self):
        self.graph = Graph(load_engine("native"))

    def __call__(self, op, *inputs, **attrs):
        name = f"n{len(self.graph.nodes)}"
        return Port(self.graph.create(op, name, inputs, attrs), 0)

    def constant(self, values):
        return self(
            "Const",
            dtype=Attr("type", DType.INT32),
            value=Attr("tensor", TypedArray(array(values), DType.INT32)),
        )

    def shape_of_placeholder(self, *shape):
        return self("Shape", self("Placeholder", dtype=Attr("type", DType.FLOAT), shape=Attr("shape", shape)))

    def shape_filled_by(self, sizes):
        return self("Fill", sizes, self.constant(0)).shape


def test_a_partly_known_shape_flows_through_a_long_chain_of_slices_and_concatenations():
    build = Builder()
    sizes, axis = build.shape_of_placeholder(None, 3), build.constant(0)
    zero, one, two = (build.constant([value]) for value in range(3))
    for _ in range(LINKS):
        sizes = build("StridedSlice", build("ConcatV2", [sizes, one], axis), zero, two, one)
    assert build.shape_filled_by(sizes) == (None, 3)


def test_a_constant_flows_through_a_long_chain_of_packing_and_indexing():
    build = Builder()
    sizes = build.shape_of_placeholder(7, None)
    zero, one = build.constant([0]), build.constant([1])
    for _ in range(LINKS):
        sizes = build("Pack", [build("StridedSlice", sizes, zero, one, one, shrink_axis_mask=Attr("int", 1))])
    assert build.shape_filled_by(sizes) == (7,)


def test_a_vector_too_long_for_a_shape_is_not_spelled_out():
    build = Builder()
    sizes, axis = build.shape_of_placeholder(None), build.constant(0)
    for _ in range(50):
        sizes = build("ConcatV2", [sizes, sizes], axis)
    assert build.shape_filled_by(sizes) is None


def _text(entry):
    if isinstance(entry, slice):
        return ":".join(
            "" if bound is None else str(bound) for bound in (entry.start, entry.stop, entry.step)
        )
    return "new" if entry is None else "..." if entry is ... else str(entry)


@given(hnp.array_shapes(min_dims=0, max_dims=4, min_side=0), st.data())
def test_a_strided_slice_has_the_elements_and_the_static_shape_of_the_same_subscript(shape, data):
    subscript = np.index_exp[data.draw(hnp.basic_indices(shape, allow_newaxis=True))]
    vectors, masks = slice_spec(",".join(map(_text, subscript)))
    expected = numbered(*shape)[subscript]
    outcome = run(call("StridedSlice", numbered(*shape), *vectors, **masks))
    assert outcome.static_shapes == [("StridedSlice:0", expected.shape)]
    np.testing.assert_array_equal(outcome.values[0].array, expected, strict=True)


@pytest.mark.parametrize(
    ("root", "cause"),
    [
        (call("Range", np.nan, 1.0, 1.0), "do not lead from nan"),
        (call("ScatterDiv", ref_variable([4, 6]), [0], [0]), "must not hold 0"),
    ],
)
def test_input_that_crashes_tensorflow_is_refused(root, cause):
    error = run(root).error
    assert error.code is Code.INVALID_ARGUMENT
    assert cause in error.message


def test_a_bad_index_is_named_with_its_place():
    error = run(call("GatherV2", numbered(3), [[0, 1], [-1, 5]], 0)).error
    assert "indices[1, 0] = -1 is not in [0, 3)" in error.message


def test_a_failed_scatter_leaves_the_variable_as_it_was():
    runtime = EagerRuntime(load_engine("native"), Options())

    def eagerly(op, *inputs, **attrs):
        types = tuple(DType.RESOURCE if x.dtype == object else DType.of(x.dtype) for x in inputs)
        return runtime.prepare(op, types, (("dtype", Attr("type", DType.FLOAT)), *attrs.items()))[1](*inputs)

    [handle] = eagerly("VarHandleOp", shape=Attr("shape", (3,)))
    eagerly("AssignVariableOp", handle, numbered(3))
    with pytest.raises(OpError, match="is not in"):
        eagerly("ResourceScatterUpdate", handle, array([0, 3]), array([8.0, 9.0]))
    assert eagerly("ReadVariableOp", handle)[0].tolist() == [1, 2, 3]


def test_scattering_by_a_vector_of_indices_warns_that_only_the_first_counts():
    variable = resource_variable(numbered(3))
    with pytest.warns(JavaQuirkWarning, match="only the first"):
        run(read_back(variable, call("ResourceScatterNdAdd", variable, [2, 0], [5.0, 6.0])), eager=True)


def test_gathering_from_another_batch_warns():
    variable = resource_variable(numbered(2, 3))
    with pytest.warns(JavaQuirkWarning, match="another batch"):
        run(call("ResourceGather", variable, [3, 0], dtype=DType.FLOAT, batch_dims=1))
