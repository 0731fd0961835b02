"""Back ends that run only EIMN: a C kernel for the CPU, and folded weights and CUDA kernels for GPUs."""
