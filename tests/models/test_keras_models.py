"""Models exported from Keras give TensorFlow's outputs, where TensorFlow cannot be imported."""

import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

HERE = Path(__file__).parent
SMALL = ["bidirectional LSTM", "transformer encoder", "text classifier"]
LARGE = ["MobileNetV2", "ResNet50", "EfficientNetB0"]
TOLERANCE = 1e-4


@pytest.mark.filterwarnings("ignore:Layer .* mask attached:UserWarning")
@pytest.mark.parametrize("name", [*SMALL, *(pytest.param(name, marks=pytest.mark.large) for name in LARGE)])
def test_outputs_agree_within_a_ten_thousandth_of_their_scale(name, tensorflow, tmp_path):
    model, inputs_file, outputs_file = (tmp_path / file for file in ("model", "inputs.npz", "outputs.npz"))
    inputs, expected = runpy.run_path(str(HERE / "_keras_models.py"))["export"](name, model)
    np.savez(inputs_file, *inputs)
    subprocess.run([sys.executable, HERE / "_serve.py", model, inputs_file, outputs_file], check=True)

    scale = max(np.abs(output).max() for output in expected)
    assert np.abs(expected[0] - expected[1]).max() > 1000 * TOLERANCE * scale, "the input hardly matters"
    for ours, theirs in zip(np.load(outputs_file).values(), expected, strict=True):
        print(f"{name}: the largest error is {np.abs(ours - theirs).max() / scale:.1e} of the scale")
        np.testing.assert_allclose(ours, theirs, rtol=0, atol=TOLERANCE * scale, equal_nan=False, strict=True)
