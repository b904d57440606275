"""Makes the executables and the downloads that hold them. setup.py is the way in, and docs/releasing.md the manual."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OUT = ROOT / "build/out"
ICON = ROOT / "models/ui/icon.png"
