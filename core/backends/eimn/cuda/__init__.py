"""EIMN's fused CUDA kernels, which are compiled at run time."""
