"""Calls a SavedModel on the arrays of an .npz file, keyed by the signature's inputs, and saves its outputs.

Usage: python run_saved_model.py FOLDER ARGUMENTS.npz RESULTS.npz [SIGNATURE]

`javacompat inspect FOLDER` lists the signatures. Strings are NumPy's bytes, which drop trailing zero bytes.
"""

import sys
from pathlib import Path

import numpy as np

from javacompat.org.tensorflow import SavedModelBundle, Signature
from javacompat.org.tensorflow.types import TBool, TFloat32, TFloat64, TInt32, TInt64, TString, TUint8

TYPES = {
    "DT_BOOL": TBool,
    "DT_DOUBLE": TFloat64,
    "DT_FLOAT": TFloat32,
    "DT_INT32": TInt32,
    "DT_INT64": TInt64,
    "DT_STRING": TString,
    "DT_UINT8": TUint8,
}

if len(sys.argv) not in (4, 5):
    sys.exit(__doc__)
folder, arguments, results, key = [*sys.argv[1:], Signature.DEFAULT_KEY][:4]

with SavedModelBundle.load(folder, "serve") as model:
    function = model.function(key)
    arrays, tensors = np.load(arguments), {}
    for name, description in function.signature().getInputs().items():
        tensors[name] = TYPES[description.dataType.name()].tensorOf(arrays[name])
    with function.call(tensors) as result, Path(results).open("xb") as file:
        outputs = {entry.getKey(): np.asarray(entry.getValue()) for entry in result}
        np.savez(file, **{name: x.astype(bytes) if x.dtype == object else x for name, x in outputs.items()})
