"""What a user asks for: options, sizes and presets."""
