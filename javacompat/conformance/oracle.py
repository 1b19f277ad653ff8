"""TensorFlow, as the native kernels are held to it."""

from __future__ import annotations

import functools
import os

from javacompat.runtime.engine import Engine, Options, load_engine
from javacompat.spec import VERIFIED_RELEASE


@functools.cache
def oracle() -> tuple[Engine, Options]:
    """TensorFlow, set to run each op's own kernel: no graph rewriting, and no choice by processor."""
    os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    engine = load_engine("tensorflow")
    import tensorflow as tf

    config = tf.compat.v1.ConfigProto(inter_op_parallelism_threads=-1, device_count={"GPU": 0})
    config.graph_options.rewrite_options.disable_meta_optimizer = True
    config.graph_options.optimizer_options.opt_level = tf.compat.v1.OptimizerOptions.L0
    return engine, Options(config_proto=config.SerializeToString(), eager_ops_as_functions=True)


def is_verified_release() -> bool:
    """The cases are known to neither end nor block the process on this one."""
    return installed_release().startswith(f"{VERIFIED_RELEASE}.")


def installed_release() -> str:
    oracle()
    import tensorflow as tf

    return str(tf.__version__)
