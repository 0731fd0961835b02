"""The numbers that identify layer settings and their enum values in a `.param` file, under ncnn's own names."""

_ARRAY = -23300
"""The id of a setting that holds an array is this number minus the setting's index."""

_CONVOLUTION = {
    "num_output": 0,
    "kernel_w": 1,
    "dilation_w": 2,
    "stride_w": 3,
    "pad_left": 4,
    "bias_term": 5,
    "weight_data_size": 6,
    "activation_type": 9,
    "activation_params": _ARRAY - 10,
    "kernel_h": 11,
    "stride_h": 13,
}

SETTINGS: dict[str, dict[str, int]] = {
    "BinaryOp": {"op_type": 0, "with_scalar": 1, "b": 2},
    "Concat": {"axis": 0},
    "Convolution": _CONVOLUTION | {"dynamic_weight": 19},
    "ConvolutionDepthWise": _CONVOLUTION | {"group": 7, "dynamic_weight": 19},
    "Crop": {"woffset": 0, "hoffset": 1, "coffset": 2, "outw": 3, "outh": 4, "outc": 5},
    "Deconvolution": _CONVOLUTION,
    "GELU": {"fast_gelu": 0},
    "Interp": {"resize_type": 0, "height_scale": 1, "width_scale": 2},
    "LayerNorm": {"affine_size": 0, "eps": 1, "affine": 2},
    "Permute": {"order_type": 0},
    "PixelShuffle": {"upscale_factor": 0},
    "Pooling": {
        "pooling_type": 0,
        "kernel_w": 1,
        "stride_w": 2,
        "global_pooling": 4,
        "pad_mode": 5,
        "adaptive_pooling": 7,
        "out_w": 8,
        "out_h": 18,
    },
    "PReLU": {"num_slope": 0},
    "ReLU": {"slope": 0},
    "Reorg": {"stride": 0},
    "Scale": {"scale_data_size": 0, "bias_term": 1},
    "Slice": {"slices": _ARRAY, "axis": 1},
}

# Enum values, each followed by the setting that takes it.
ADD, SUBTRACT, MULTIPLY, DIVIDE = range(4)  # op_type
LEAKY_RELU, SIGMOID = 2, 4  # activation_type
NEAREST, BILINEAR = 1, 2  # resize_type
CHANNELS_LAST, CHANNELS_FIRST = 3, 4  # order_type
MAXIMUM, AVERAGE = range(2)  # pooling_type
UNPADDED = 1  # pad_mode
ALL = -233  # outc
