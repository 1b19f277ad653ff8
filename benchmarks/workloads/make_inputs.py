"""Writes a workload's seeded inputs, first weights or SavedModel: WORKLOAD FOLDER.

Each workload has two inputs, which its steps take in turn, so that no side can keep an earlier answer.
"""

import math
import runpy
import sys
from pathlib import Path

import numpy as np
from _inputs import KERAS_MODELS

workload, folder = sys.argv[1], Path(sys.argv[2])
rng = np.random.default_rng(1)


def save(name, arrays):
    for index, array in enumerate(arrays):
        np.save(folder / f"{name}{index}.npy", np.ascontiguousarray(array, "<f4"))


def plain(shape, low=-1, high=1):
    save("input", rng.uniform(low, high, (2, *shape)))


def training(batch, *layers):
    """A layer of rank 4 is a convolution with pooling, and one of rank 2 is dense."""
    plain(batch)
    save("labels", np.eye(10)[rng.integers(0, 10, (2, batch[0]))])
    save("weights", [rng.normal(0, math.prod(shape[:-1]) ** -0.5, shape) for shape in layers])


def lstm(keras):
    steps = keras.Input((100, 128))
    return keras.Model(steps, keras.layers.LSTM(128)(steps))


def transformer(keras):
    layers = keras.layers
    x = embedded = keras.Input((128, 256))
    for _ in range(4):
        x = layers.LayerNormalization()(x + layers.MultiHeadAttention(4, 64)(x, x))
        x = layers.LayerNormalization()(x + layers.Dense(256)(layers.Dense(1024, activation="gelu")(x)))
    return keras.Model(embedded, layers.GlobalAveragePooling1D()(x))


def saved_model(build):
    """`build` is one of the functions above, or the name of a model that the tests build."""
    import keras

    tested = runpy.run_path(str(KERAS_MODELS))
    keras.utils.set_random_seed(1)
    if callable(build):
        model = build(keras)
        tested["shuffle_the_constant_weights"](model, rng)
        inputs = rng.normal(size=(2, 1, *model.input_shape[1:]))
    else:
        model, batches = tested["BUILDERS"][build](rng)
        inputs = [batch[:1] for batch in batches]
    model.export(str(folder / "model"), verbose=False)
    save("input", inputs)


MAKERS = {
    "eager_add": lambda: plain([16]),
    "session_run": lambda: plain([16]),
    # So near to 1, each pair of ops adds about 1 to a result of about 500, and none can go missing unseen.
    "chain": lambda: plain([16], 0.999, 1.001),
    "softmax_regression": lambda: training((100, 784), (784, 10)),
    "mlp": lambda: training((128, 784), (784, 512), (512, 10)),
    "lenet": lambda: training((64, 28, 28, 1), (5, 5, 1, 32), (5, 5, 32, 64), (7 * 7 * 64, 512), (512, 10)),
    "lstm": lambda: saved_model(lstm),
    "mobilenet_v2": lambda: saved_model("MobileNetV2"),
    "resnet50": lambda: saved_model("ResNet50"),
    "transformer": lambda: saved_model(transformer),
    "get_float": lambda: plain((32, 32)),
}
MAKERS[workload]()
