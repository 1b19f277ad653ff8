"""Turns the steps of a plan that runs often into one Python function, which gives the very same bits.

`tracing` writes a `program` of one run, `memory` and `widening` improve it, and `source` compiles it.
"""
