import tensorflow as tf

x = tf.constant([1.0, 2.0])
assert tf.add(x, x).numpy()[1] == 4
