"""What paper and water do to ink, as SVG filters. `svg.group(fx=NAME)` applies one."""


def _noise(frequency: float | str, octaves: int, name: str, n: int = 1) -> str:
    return (
        f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" '
        f'numOctaves="{octaves}" seed="{n}" result="{name}"/>'
    )


def _wobble(frequency: float | str, amount: float, soften: float) -> str:
    # resvg squares the displacement scale, and drifts sideways unless the noise is opaque.
    opaque = '<feColorMatrix values="1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 0 1" result="n"/>'
    return (
        _noise(frequency, 3, "n") + opaque + f'<feDisplacementMap in="SourceGraphic" in2="n" scale="{amount**0.5:.2f}" '
        f'xChannelSelector="R" yChannelSelector="G"/><feGaussianBlur stdDeviation="{soften}" result="art"/>'
    )


def _thin(frequency: float, gain: float, bias: float) -> str:
    """Let paper through wherever the noise is low."""
    return (
        _noise(frequency, 4, "m", 7) + f'<feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 {gain} 0 0 0 {bias}" '
        f'result="m"/><feComposite in="art" in2="m" operator="in"/>'
    )


_POOL = (
    '<feGaussianBlur in="art" stdDeviation="2.6" result="b"/>'
    '<feComposite in="art" in2="b" operator="arithmetic" k2="1.55" k3="-.55" result="art"/>'
)

FILTERS = {
    "wash": _wobble(0.045, 12, 0.55) + _POOL + _thin(0.017, 1.3, 0.2),  # pigment pools at the rim
    "bleed": _wobble(0.2, 7, 1.0),  # wet ink creeping along fibres
    "rough": _wobble(0.16, 2.6, 0.42),  # any line, on toothy paper
    "chalk": _wobble(0.1, 5, 0.4) + _thin(0.3, 4.5, -1.35),  # starved brush
    "stamp": _wobble(0.15, 3, 0.4) + _thin(0.33, 5, -0.6),
    "mist": _wobble("0.008 0.035", 70, 3),
    "soft": '<feGaussianBlur stdDeviation="5"/>',
}
