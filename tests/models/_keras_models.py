"""Keras models with seeded weights, each with two inputs on which its outputs differ."""

import keras
import numpy as np
import tensorflow as tf
from keras import layers

SENTENCES = [
    "The quick brown fox jumps over the lazy dog.",
    "A naïve café's crème brûlée, twice!",
    "Pack my box with five dozen liquor jugs",
    "How vexingly quick daft zebras jump?",
]


def shuffle_the_constant_weights(model, rng):
    """Biases start at 0 and scales at 1, which would hide a kernel that ignored them."""
    for weight in model.weights:
        if weight.name in ("bias", "beta", "gamma"):
            weight.assign(weight + rng.normal(0, 0.1, weight.shape))


def images(rng, count):
    """Smooth, so that what differs between two of them outlasts pooling."""
    return tf.image.resize(rng.uniform(0, 255, (count, 5, 5, 3)), (224, 224)).numpy()


def image_classifier(application):
    def build(rng):
        model = application(weights=None, classifier_activation=None)
        shuffle_the_constant_weights(model, rng)
        # With untrained statistics the signal dies out or explodes on its way, so take them from a batch.
        for layer in model.layers:
            if isinstance(layer, layers.BatchNormalization):
                layer.momentum = 0.0
        model(images(rng, 8), training=True)
        return model, [images(rng, 2), images(rng, 2)]

    return build


def bidirectional_lstm(rng):
    tokens = keras.Input((None,), dtype="int32")
    x = layers.Embedding(100, 32, embeddings_initializer="he_normal", mask_zero=True)(tokens)
    x = layers.Bidirectional(layers.LSTM(48, return_sequences=True))(x)
    model = keras.Model(tokens, layers.Dense(5)(layers.Bidirectional(layers.LSTM(24))(x)))
    shuffle_the_constant_weights(model, rng)
    return model, [padded_tokens(rng, 30), padded_tokens(rng, 17)]


def transformer_encoder(rng):
    tokens = keras.Input((32,), dtype="int32")
    x = layers.Embedding(100, 64, embeddings_initializer="he_normal", mask_zero=True)(tokens)
    x = x + rng.normal(0, 0.1, (32, 64)).astype(np.float32)
    is_token = keras.ops.not_equal(tokens, 0)[:, None, :]
    for _ in range(3):
        attended = layers.MultiHeadAttention(4, 16, dropout=0.1)(x, x, attention_mask=is_token)
        x = layers.LayerNormalization()(x + attended)
        x = layers.LayerNormalization()(x + layers.Dense(64)(layers.Dense(128, activation="gelu")(x)))
    model = keras.Model(tokens, x)
    shuffle_the_constant_weights(model, rng)
    return model, [padded_tokens(rng, 32), padded_tokens(rng, 32)]


def padded_tokens(rng, length):
    lengths = np.array([[length], [length // 2], [3]])
    return np.where(np.arange(length) < lengths, rng.integers(1, 100, (3, length)), 0).astype(np.int32)


def text_classifier(rng):
    text = keras.Input((), dtype="string")
    words = layers.TextVectorization(output_sequence_length=12)
    pairs = layers.TextVectorization(output_mode="tf_idf", ngrams=2)
    for vectorizer in (words, pairs):
        vectorizer.adapt(SENTENCES)
    embedded = layers.Embedding(words.vocabulary_size(), 16, embeddings_initializer="he_normal")(words(text))
    pooled = layers.GlobalMaxPooling1D()(layers.Conv1D(16, 3, activation="relu")(embedded))
    features = layers.Concatenate()([pooled, pairs(text)])
    model = keras.Model(text, layers.Dense(3, activation="softmax")(features))
    shuffle_the_constant_weights(model, rng)
    batches = [SENTENCES[0], "CRÈME brûlée  twice", ""], ["unknown words only", SENTENCES[2], "zebras jump"]
    return model, [np.array(batch) for batch in batches]


BUILDERS = {
    "MobileNetV2": image_classifier(keras.applications.MobileNetV2),
    "ResNet50": image_classifier(keras.applications.ResNet50),
    "EfficientNetB0": image_classifier(keras.applications.EfficientNetB0),
    "bidirectional LSTM": bidirectional_lstm,
    "transformer encoder": transformer_encoder,
    "text classifier": text_classifier,
}


def export(name, folder):
    """Gives the inputs, and the outputs of the exported model as TensorFlow loads it."""
    keras.utils.set_random_seed(1)
    model, inputs = BUILDERS[name](np.random.default_rng(1))
    model.export(str(folder), verbose=False)
    loaded = tf.saved_model.load(str(folder))
    serve = loaded.signatures["serving_default"]
    return inputs, [next(iter(serve(tf.constant(x)).values())).numpy() for x in inputs]
