"""`tf` and `evaluate`, as the installed plugin gives them to this project's own tests."""

import numpy as np
import pytest

from javacompat.org.tensorflow.ndarray import Shape
from javacompat.org.tensorflow.types import TInt32


def test_an_operand_is_an_array_of_its_type(tf, evaluate):
    x = tf.constant(np.float32([1, 2]))
    np.testing.assert_array_equal(evaluate(tf.math.add(x, x)), np.float32([2, 4]), strict=True)
    assert evaluate(tf.constant("é")).item() == "é".encode()


def test_lists_and_dicts_keep_their_form(tf, evaluate):
    one, two = tf.constant(1), tf.constant(2)
    assert evaluate({"a": (one, [two, one]), "b": two.asOutput()}) == {"a": [1, [2, 1]], "b": 2}
    assert evaluate([]) == []


def test_an_op_gives_each_of_its_outputs(tf, evaluate):
    parts = evaluate(tf.split(tf.constant(0), tf.constant([1, 2, 3, 4]), 2))
    assert [part.tolist() for part in parts] == [[1, 2], [3, 4]]


def test_an_op_without_a_value_is_run_and_state_lasts(tf, evaluate):
    handle = tf.varHandleOp(TInt32, Shape.scalar())
    assert evaluate([handle, tf.assignVariableOp(handle, tf.constant(7))]) == [None, None]
    assert evaluate(tf.readVariableOp(handle, TInt32)) == 7


@pytest.mark.parametrize("value", ["name", 1, np.ones(2)], ids=["str", "int", "ndarray"])
def test_anything_else_is_refused(value, evaluate):
    with pytest.raises(TypeError, match=f"this is a {type(value).__name__}"):
        evaluate([value])
