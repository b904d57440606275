"""A sound for every action, made from the same paper, wood, stone and bronze as the pictures."""

import numpy as np

from build.sound.ambience import drip
from build.sound.instruments import block, chime, cymbal, drum, flute, gong, pipa, qin, zheng
from build.sound.mixing import in_room
from build.sound.score import F3, F4, F5, phrase
from build.sound.waves import (
    Wave,
    band,
    clock,
    crackle,
    curve,
    harmonics,
    hiss,
    layered,
    modes,
    phase,
    struck,
    sweep,
)

# Decibels below the usual level, for sounds that come often or only accompany.
QUIETER = {
    "focus": 11, "step": 13, "tick": 7, "page": 8, "brush": 8, "card": 6, "sniff": 6, "buzz": 7, "back": 5,
    "confirm": 4, "toast": 4, "hood": 5, "whine": 4, "swap": 4, "refuse": 3, "push": 2, "plate": 2, "locked": 2,
}  # fmt: skip


def _whoosh(seconds: float, *centres: float) -> Wave:
    return sweep(seconds, *centres) * curve(seconds, 0, 0.8, 1, 0.45, 0) ** 2


def _knock(low: float, high: float, decay: float) -> Wave:
    return hiss(decay * 7 + 0.03, low, high) * struck(decay * 7 + 0.03, decay, 0.001)


def _clank(hertz: float, decay: float) -> Wave:
    ratios = (1, 1.47, 2.09, 2.56, 3.39, 4.7, 6.1)
    metal = modes(decay * 6, hertz, *((ratio, 0.35 / ratio**0.6, decay / ratio**0.6) for ratio in ratios))
    return layered((0, metal), (0, 0.6 * _knock(1500, 6000, 0.005)))


def _grind(seconds: float, high: float) -> Wave:
    grit = hiss(seconds, 70, high) * (1 + 1.5 * hiss(seconds, 12, 45)) + 0.7 * crackle(seconds, 250, 500, 3000)
    return grit * curve(seconds, 0, 1, 0.8, 1, 0.8, 0.9, 0)


def _creak(seconds: float, *rates: float) -> Wave:
    """Wood sticks and slips, and each slip knocks on the plank."""
    slips = np.diff(phase(curve(seconds, *rates)) // (2 * np.pi), prepend=0)
    plank = modes(0.05, 390, (1, 0.3, 0.008), (1.9, 0.25, 0.006), (3.3, 0.15, 0.004))
    return np.asarray(np.convolve(slips, plank, "same") * curve(seconds, 0, 1, 0.7, 1, 0))


def _yap(hertz: float) -> Wave:
    """A rough voice through a mouth that opens and shuts."""
    pitch = hertz * curve(0.17, 0.7, 1.1, 1.05, 0.85, 0.6) * (1 + 0.09 * hiss(0.17, 60, 300))
    turn, mouth = phase(pitch), curve(0.17, 650, 1150, 1100, 800, 500)
    voice = 0.25 * hiss(0.17, 700, 2800)
    for number in range(1, 11):
        formants = 1 / (1 + ((number * pitch - mouth) / 330) ** 2) + 0.4 / (1 + ((number * pitch - 2400) / 400) ** 2)
        voice += np.sin(number * turn) * formants
    return voice * curve(0.17, 0, 1, 0.9, 0.6, 0.3, 0.1, 0)


def _shards(count: int, seconds: float) -> Wave:
    rng = np.random.default_rng(count)
    falls = rng.random(count) ** 2
    return layered(*((seconds * fall, (1 - 0.8 * fall) * _clank(rng.uniform(1300, 3600), 0.05)) for fall in falls))


def _damped(wave: Wave, seconds: float) -> Wave:
    fade = curve(seconds, 1, 0.7, 0.25, 0)[: len(wave)]
    return wave[: len(fade)] * fade


def buzz() -> Wave:
    """Three wasps. Each makes a whole number of beats in two seconds, so the sound loops."""
    turn = np.pi * clock(2)
    swarm = np.zeros(len(turn))
    for index, hertz in enumerate((164, 187, 221), 1):
        wings = harmonics(hertz * (1 + 0.05 * np.sin(index * turn + index)), *(1 / n for n in range(1, 18)))
        swarm += wings * (1 + 0.4 * np.sin((index + 1) * turn))
    return np.roll(band(swarm, 200, 2600), -60)  # start between wing beats


def interface() -> dict[str, Wave]:
    return {
        "focus": block(1175),
        "confirm": _damped(phrase(zheng, F4, "5 1'", 0.06), 0.55),
        "back": _damped(phrase(zheng, F4, "2 6,", 0.06), 0.4),
        "refuse": layered((0, block(260)), (0.11, block(220)), (0, 0.5 * _damped(qin(110, 0.1), 0.3))),
        "page": layered((0, _whoosh(0.24, 1400, 3800, 2200)), (0.03, 0.5 * crackle(0.16, 150, 1500, 6000))),
        "toast": phrase(chime, F5, "5 2'", 0.1, 0.5),
        "tick": block(880),
        "stamp": layered((0, drum(105, 0.05)), (0, 1.2 * _knock(300, 2400, 0.018))),
        "star": layered((0, 0.4 * drum(130, 0.04)), (0.01, phrase(chime, F5, "1' 5'", 0.06, 0.6))),
    }


def court() -> dict[str, Wave]:
    crack = layered((0, block(520)), (0, 0.7 * drum(140, 0.04)), (0, _knock(700, 4500, 0.012)))
    strum = phrase(pipa, F3, "6, 3 6 2' 3' 6'", 0.014)
    return {
        "evidence": layered((0, phrase(zheng, F4, "6, 1 2 3 6:4", 0.085)), (0.34, 0.6 * chime(F5 * 1.682, 1))),
        "gavel": in_room(layered((0, 0.8 * crack), (0.24, crack)), 1.1, 0.4),
        "objection": layered((0, 0.5 * _whoosh(0.12, 700, 3000)), (0.08, strum), (0.08, drum() * 0.8),
                             (0.08, gong(220, 1.8, -0.06)), (0.08, 0.6 * cymbal())),
    }  # fmt: skip


def below() -> dict[str, Wave]:
    puff = _whoosh(0.085, 1800, 3600)
    whimper = harmonics(curve(0.42, 880, 1250, 1180, 1050, 760) * (1 + 0.02 * np.sin(70 * clock(0.42))), 1, 0.25, 0.1)
    whimper *= curve(0.42, 0, 0.8, 1, 0.6, 0)
    step = layered((0, _knock(110, 520, 0.02)), (0.025, 0.25 * _knock(900, 3500, 0.022)))
    ratchet = [(0.055 * index, 0.4 * _clank(900 + 60 * index, 0.015)) for index in range(5)]
    sounds = {
        "bark": layered((0, _yap(560)), (0.21, 0.85 * _yap(610))),
        "sniff": layered((0, 0.7 * puff), (0.12, 0.8 * puff), (0.24, puff), (0.42, 0.6 * _whoosh(0.2, 1700, 900))),
        "whine": layered((0, whimper), (0.48, 0.6 * whimper)),
        "door": layered((0, 0.6 * _clank(420, 0.04)), (0.05, _creak(0.65, 35, 75, 110, 60)),
                        (0.05, 0.2 * _grind(0.65, 300)), (0.7, 0.7 * drum(70, 0.1))),
        "locked": layered((0, _clank(480, 0.03)), (0.1, 0.7 * _clank(530, 0.025)), (0.19, block(190))),
        "lever": layered(*ratchet, (0.3, _clank(260, 0.08)), (0.3, 0.6 * drum(90, 0.06))),
        "plate": layered((0, 0.4 * _grind(0.13, 700)), (0.11, drum(95, 0.05)), (0.12, 0.4 * _clank(700, 0.03))),
        "push": layered((0, _grind(0.45, 520)), (0.4, 0.5 * drum(70, 0.05))),
        "chest": layered((0, 0.6 * _clank(950, 0.025)), (0.05, 0.7 * _creak(0.35, 60, 140, 170)),
                         (0.36, phrase(chime, F5, "1 3 5 1'", 0.07, 0.5))),
        "pickup": phrase(chime, F5, "3 5 1'", 0.055, 0.35),
        "ignite": layered((0, sweep(0.8, 200, 900, 500, 300, 200) * struck(0.8, 0.2, 0.05)),
                          (0.08, 0.4 * crackle(0.7, 45, 1000, 6000) * curve(0.7, 1, 0))),
        "hood": layered((0, _whoosh(0.2, 1100, 500, 220)), (0.14, 0.3 * _clank(620, 0.03))),
        "mirror": layered((0, 0.3 * _grind(0.24, 1200)), (0.2, 0.4 * _clank(800, 0.02)), (0.2, chime(1175, 0.7))),
        "unseal": layered((0, 0.6 * phrase(zheng, F4, "6,, 1, 2, 3, 5, 6, 1 2 3 5 6", 0.04)), (0.42, gong(147, 2.4)),
                          (0, 0.4 * _whoosh(0.8, 400, 1500, 5000)), (0.45, 0.6 * phrase(chime, F5, "6 3'", 0.1, 1))),
        "stairs": layered(*((0.2 * index, step * 0.8**index) for index in range(6)),
                          (0, 0.25 * phrase(qin, F3, "6, 1 2 3", 0.3))),
    }  # fmt: skip
    return {"step": in_room(step, 0.3, 0.2)} | {name: in_room(wave, 0.9, 0.22) for name, wave in sounds.items()}


def ward() -> dict[str, Wave]:
    jab = harmonics(curve(0.14, 500, 1700, 2100), 1, 0.5, 0.4, 0.25) * struck(0.14, 0.05)
    drops = [(0.08 + 0.05 * index, 0.3 * drip(hertz)) for index, hertz in enumerate((520, 900, 640, 1150, 780, 1300))]
    return {
        "brush": _whoosh(0.32, 1100, 2400, 1700) * (1 + 0.8 * hiss(0.32, 30, 120)),
        "ink_set": layered((0, drip(300)), (0.03, 0.6 * drum(110, 0.06)), (0.04, 0.7 * chime(587.3, 0.6))),
        "sting": layered((0, 0.5 * jab), (0, _knock(2000, 7000, 0.01)), (0.1, 0.6 * _yap(950))),
        "splash": layered((0, drip(170)), (0, sweep(0.6, 900, 2600, 1800, 3000) * struck(0.6, 0.12, 0.012)), *drops),
        "burn": (0.5 * sweep(0.9, 400, 1400, 4000, 4500) + crackle(0.9, 110, 800, 6000)) * struck(0.9, 0.3, 0.04),
        "win": in_room(layered((0, phrase(zheng, F4, "5, 6, 1 2 3 5 1':6", 0.08)), (0.48, 0.5 * drum()),
                               (0.48, phrase(flute, F5, "5 6 1':6", 0.14)),
                               (0.76, phrase(zheng, F3, "1 5 3'", 0.02, 0.6))), 1.4, 0.3),
        "lose": in_room(layered((0, phrase(qin, F3, "3 2 1", 0.22)), (0.66, qin(146.8, 0.9, 1.19))), 1.4, 0.3),
    }  # fmt: skip


def duel() -> dict[str, Wave]:
    blow = layered((0, drum(85, 0.08)), (0, 1.5 * _knock(500, 4000, 0.03)), (0, 0.7 * _clank(310, 0.07)))
    sounds = {
        "hit": blow,
        "shield": layered((0, _clank(440, 0.25)), (0, 0.4 * drum(120, 0.05))),
        "shatter": layered((0, blow), (0, cymbal(1)), (0.02, 0.5 * _shards(26, 0.7))),
        "heal": layered((0, phrase(chime, F5, "1 2 3 5 6 1'", 0.075, 0.6)), (0, 0.5 * flute(F5, 0.7, 0.89))),
        "react": layered((0, 0.8 * _whoosh(0.2, 500, 4000)), (0.12, gong(440, 1, 0.12)), (0.12, 0.7 * blow)),
        "swap": layered((0, _whoosh(0.24, 600, 2200, 800)), (0.16, 0.6 * _damped(phrase(pipa, F4, "2 5", 0.06), 0.35))),
        "defeat": layered((0, blow), (0, 1.3 * gong(98, 3, -0.1)), (0.2, 0.35 * _grind(1.1, 350)),
                          *((at, 0.6 * _clank(420 - 220 * at, 0.1)) for at in (0.35, 0.6, 0.75, 1)), (1.15, drum(60))),
    }  # fmt: skip
    flick = layered((0, _whoosh(0.13, 2000, 4500)), (0.1, 0.8 * _knock(400, 2500, 0.008)))
    return {"card": flick} | {name: in_room(wave, 0.8, 0.2) for name, wave in sounds.items()}


def one_shots() -> dict[str, Wave]:
    return interface() | court() | below() | ward() | duel()
