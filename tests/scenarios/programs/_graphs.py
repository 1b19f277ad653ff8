"""Prints graphs and runs them in the same way on the mirror and on the real jars."""

from _values import elements

from javacompat.org.tensorflow import Session


def one_line(proto):
    return " ".join(str(proto).split())


def node_line(node):
    """TensorFlow writes attributes in an order that changes from run to run."""
    attrs = sorted(
        (str(entry.getKey()), one_line(entry.getValue())) for entry in node.getAttrMap().entrySet()
    )
    return f"{node.getName()} {node.getOp()} {node.getInputList()} {node.getDevice()} {attrs}"


def text_of(tensor):
    return f"{tensor.dataType()} {tensor.shape()} [{', '.join(map(str, elements(tensor)))}]"


def fetched(graph, *outputs):
    with Session(graph) as session:
        runner = session.runner()
        for output in outputs:
            runner.fetch(output)
        with runner.run() as result:
            return [text_of(result.get(index)) for index in range(len(outputs))]
