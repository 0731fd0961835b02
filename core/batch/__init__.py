"""From dropped files to finished results."""
