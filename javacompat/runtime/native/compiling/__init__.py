"""Turns the steps of a plan that runs often into one Python function, which gives the very same bits.

`tracing` watches one run and writes a `program`, `memory` and `widening` improve that, and `source` compiles it.
"""
