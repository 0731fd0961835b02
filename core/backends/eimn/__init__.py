"""Back ends that run EIMN alone: a C kernel for the CPU, and folded weights and CUDA kernels for GPUs."""
