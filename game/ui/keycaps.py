"""What is printed on each key and button."""

from game.rules.phrase import Phrase, say

ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
KEYCAPS: dict[str, Phrase | str] = {
    **{f"{kind}_{way}": arrow for kind in ("arrow", "dpad") for way, arrow in ARROWS.items()},
    **{f"{side}{key}": f"{side.upper()} {key.title()}" for side in "lr" for key in ("shift", "alt", "meta")},
    "lcontrol": "L Ctrl",
    "rcontrol": "R Ctrl",
    "escape": "Esc",
    "page_up": "PgUp",
    "page_down": "PgDn",
    "delete": "Del",
    "space": say("Space").meaning("the space bar"),
    "mouse2": say("Middle click"),
    "mouse3": say("Right click"),
    "wheel_up": say("Wheel ↑"),
    "wheel_down": say("Wheel ↓"),
    "lstick": "L3",
    "rstick": "R3",
}
# Panda3D names a pad's buttons by their places on an Xbox pad.
_PLACES = ("face_a", "face_b", "face_x", "face_y", "lshoulder", "rshoulder", "ltrigger", "rtrigger", "back", "start")
XBOX = dict(zip(_PLACES, ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu"), strict=True))
BY_MAKER = {
    0x054C: dict(zip(_PLACES, ("×", "○", "□", "△", "L1", "R1", "L2", "R2", "Share", "Options"), strict=True)),  # Sony
    0x057E: dict(zip(_PLACES, ("B", "A", "Y", "X", "L", "R", "ZL", "ZR", "－", "＋"), strict=True)),  # Nintendo
}


def keycap(button: str, pad_maker: int) -> Phrase | str:
    return BY_MAKER.get(pad_maker, XBOX).get(button) or KEYCAPS.get(button) or button.replace("_", " ").title()
