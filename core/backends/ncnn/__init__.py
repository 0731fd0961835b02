"""Running networks through the ncnn library, on any Vulkan device or on the CPU.

`layers`, `constants`, `blob_sizes` and `program` describe ncnn graphs, and `foreign` wraps one that was read from a
file. `translation` makes a graph from a torch module, using `rewriting`, `tracing`, `operations` and `fusion`.
`runners` holds the back ends, which use `tile_check` and talk to a child process through a `session`.

`child_process`, `binding` and `arena` run in that child. It must start quickly, so this file imports nothing, and
nothing that they import may import torch.
"""
