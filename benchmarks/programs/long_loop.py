"""Runs a loop that adds to 1,000 integers, and prints the process's peak memory in MiB.

Arguments: `frames` for `Graph.whileLoop`, or `functions` for `While`; the number of steps.
"""

import sys

import numpy as np
from _loops import loop
from _peak import peak_mib

from javacompat.org.tensorflow import Graph, Session
from javacompat.org.tensorflow.op import Ops

kind, steps = sys.argv[1], int(sys.argv[2])


def goes_on(tf, count, totals):
    return [tf.math.less(count, tf.constant(steps))]


def step(tf, count, totals):
    return [tf.math.add(x, tf.constant(1)) for x in (count, totals)]


with Graph() as graph, Session(graph) as session:
    tf = Ops.create(graph)
    _, totals = loop(kind, tf, [tf.constant(0), tf.constant(np.zeros(1000, np.int32))], goes_on, step)
    assert (np.asarray(session.runner().fetch(totals).run().get(0)) == steps).all()

print(peak_mib())
