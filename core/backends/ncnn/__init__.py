"""Networks through ncnn, on any Vulkan device or the CPU."""
