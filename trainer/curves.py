"""A run's loss and PSNR, drawn as SVG."""

from enlarger.trainer.run_folder import Report

_WIDTH, _HEIGHT, _PADDING = 320, 170, 14


def draw(reports: list[Report], ink: str = "#777", line: str = "#3478f6") -> str:
    def chart(left: int, title: str, values: list[float]) -> str:
        low, span = min(values), (max(values) - min(values)) or 1
        top, height, width = 36, _HEIGHT - 62, _WIDTH - 2 * _PADDING
        points = " ".join(
            f"{report.step / max(1, reports[-1].step) * width:.1f},{top + height * (1 - (value - low) / span):.1f}"
            for report, value in zip(reports, values, strict=True)
        )
        return (
            f'<g transform="translate({left + _PADDING})" font-family="sans-serif" font-size="12" fill="{ink}">'
            f'<text y="20" font-size="14">{title}</text>'
            f'<path d="M0 {top}V{top + height}H{width}" fill="none" stroke="{ink}" stroke-opacity="0.4"/>'
            f'<polyline points="{points}" fill="none" stroke="{line}" stroke-width="2" stroke-linejoin="round"/>'
            f'<text y="{_HEIGHT - 8}">{low:.4g} to {max(values):.4g}</text>'
            f'<text x="{width}" y="{_HEIGHT - 8}" text-anchor="end">step {reports[-1].step}</text></g>'
        )

    loss = chart(0, f"Loss {reports[-1].loss:.4f}", [report.loss for report in reports])
    psnr = chart(_WIDTH, f"Validation PSNR {reports[-1].psnr:.2f} dB", [report.psnr for report in reports])
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {2 * _WIDTH} {_HEIGHT}">{loss}{psnr}</svg>'
