"""The `getFloat` loop on the real jars, which CLASSPATH names, through JPype."""

import os

import jpype
from _elements import summing_step
from _inputs import arrays
from _timing import report


def get_float():
    jpype.startJVM()
    tensorflow = jpype.JPackage("org.tensorflow")
    copies = (
        tensorflow.ndarray.StdArrays.ndCopyOf(jpype.JArray.of(array))
        for array in arrays("get_float", "input")
    )
    return summing_step([tensorflow.types.TFloat32.tensorOf(copy) for copy in copies])


if __name__ == "__main__":
    report(globals())
    os._exit(0)  # An orderly shutdown waits for threads that TensorFlow never ends.
