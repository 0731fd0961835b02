"""Making small ncnn models."""

from enlarger.core.backends.ncnn import layers
from enlarger.core.backends.ncnn.layers import Layer
from enlarger.core.backends.ncnn.translation import translate
from support import lively


def written(path, graph, weights):
    path.write_text(layers.text(graph), newline="\n")
    path.with_suffix(".bin").write_bytes(weights)
    return path


def compact_pair(path, activation="PReLU"):
    """Write a small Compact model. Any other `activation` is appended, making a graph that only ncnn can run."""
    network = lively("compact", scale=2, depth=1, width=8)
    program = translate(network).program
    graph = layers.parse(program.text)
    if activation != "PReLU":
        graph[-1].outputs = ["sum"]
        graph.append(Layer(activation, ["sum"], ["output"]))
    return written(path, graph, program.weights), network
