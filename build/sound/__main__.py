"""Remake the sounds, or only those named. Run from the project's root."""

import subprocess
import sys
from pathlib import Path

from build.sound import ambience, effects, music
from build.sound.mixing import levelled, trimmed
from build.sound.waves import RATE, Wave

# Each kind's loudness in decibels, and the seconds over which it is judged.
MUSIC, AMBIENCE, EFFECT = (-19, 8.0), (-29, 8.0), (-16, 0.15)


def save(name: str, wave: Wave) -> None:
    path = Path("audio", f"{name}.ogg")
    path.parent.mkdir(parents=True, exist_ok=True)
    raw = ["--raw", f"--raw-chan={wave.ndim}", f"--raw-rate={RATE}"]
    quality = 1 if name.startswith("ambience/") else 3  # soft noise hides the loss, and costs the most to store
    # A fixed serial number keeps an unchanged sound's file unchanged.
    command = ["oggenc", "--quiet", *raw, f"--quality={quality}", "--serial=1", f"--output={path}", "-"]
    subprocess.run(command, input=(wave.T * 32767).astype("<i2").tobytes(), check=True)


def main(names: list[str]) -> None:
    for folder, loops, level in (("music", music.PIECES, MUSIC), ("ambience", ambience.PLACES, AMBIENCE)):
        for make in loops:
            if not names or make.__name__ in names:
                save(f"{folder}/{make.__name__}", levelled(make(), *level))
    decibels, window = EFFECT
    sounds = {name: trimmed(wave) for name, wave in effects.one_shots().items()} | {"buzz": effects.buzz()}
    for name, wave in sounds.items():
        if not names or name in names:
            save(f"effects/{name}", levelled(wave, decibels - effects.QUIETER.get(name, 0), window))


if __name__ == "__main__":
    main(sys.argv[1:])
