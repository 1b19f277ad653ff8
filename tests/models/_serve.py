"""Calls a SavedModel on each array of a file, where TensorFlow cannot be imported: MODEL INPUTS OUTPUTS."""

import sys

import numpy as np

sys.modules["tensorflow"] = sys.modules["keras"] = None

from javacompat.org.tensorflow import SavedModelBundle  # noqa: E402
from javacompat.org.tensorflow.types import TFloat32, TInt32, TString  # noqa: E402

folder, inputs, outputs = sys.argv[1:]
results = []
with SavedModelBundle.load(folder) as model:
    serve = model.function("serving_default")
    for values in np.load(inputs).values():
        tensor_type = {"f": TFloat32, "i": TInt32, "U": TString}[values.dtype.kind]
        with tensor_type.tensorOf(values) as tensor, serve.call(tensor) as result:
            results.append(np.array(result))
np.savez(outputs, *results)
