"""The last pictures of the three lesser endings. The best one's is `spring`."""

from build.art.backdrops.archive import archive, books
from build.art.backdrops.kitchen import jar, steamers
from build.art.backdrops.road import road
from build.art.brush import FLAT, stroke
from build.art.cgs.figures import LIN_SHADE, LIN_SKIN, cloth, curled_up, limb, shoe, teal
from build.art.curves import rand
from build.art.ornaments import lantern
from build.art.palette import AMBER, CINNABAR, GOLD, INK, LACQUER, MIST, OCHRE, PAPER, SHELL, SLATE
from build.art.picture import Picture
from build.art.scenery import grass, mist
from build.art.smudge import smudge
from build.art.surfaces import board, form, gloom, lattice, masonry, paving, rounded, writing
from build.art.svg import dot, fade, glow, group, rect, text, tint


def sealed_doors() -> str:
    """Two leaves, pasted shut; their sill is at the origin."""
    leaves = (
        board(x, -400, 150, 400, "#8a4a34") + lattice(x + 20, -370, 110, 150, "#5a6078", "#4a2a24") for x in (-150, 0)
    )
    strip = board(-22, -150, 44, 300, PAPER, 1.6, 0) + text(0, -96, "封", 34, CINNABAR, "middle", 1)
    strips = (group(strip, writing(6, 50, 1, 5, 16), at=(0, -190), turn=turn) for turn in (-38, 38))
    posts = (board(x, -430, 34, 432, rounded(LACQUER, CINNABAR), 3) for x in (-184, 150))
    return "".join([*leaves, *strips, *posts, board(-220, 0, 440, 26, "#b9b4ac")])


def kitchen_door() -> str:
    """The kitchens are shut, and Smudge waits by an empty bowl."""
    bowl = form("-40,-22! 40,-22! 26,4 0,8 -26,4", SHELL, 3, stroke("-36,-10 0,-5 36,-10", 5, "#3f5f9a"))
    puddles = (dot(x, y, wide, wide / 9, "#c9d4ea", 0.4) for x, y, wide in ((300, 520, 110), (1040, 540, 140)))
    rain = (stroke([(x, y), (x - 9, y + 46)], 1.4, SHELL, 0.35) for x, y in rand((0, -40), (1290, 640), (150, 2)))
    yard = group(
        rect(-20, -20, 1320, 460, "#cfc4b4"),
        rect(-20, 300, 1320, 130, "#8a8488"),
        masonry(-20, 300, 1320, 130, 26, INK, PAPER),
        paving((640, 200), 428, fade((0, "#9a96a0", 1), (1, "#6a6878", 1)), INK, MIST),
        *(lattice(x, 70, 150, 160, "#5a6078", "#4a2a24") for x in (110, 1020)),
        group(sealed_doors(), at=(640, 410)),
        *(stroke([(x, -10), (x, 70)], 2.4, press=FLAT) + lantern(x, 104, 1.5, lit=False) for x in (380, 900)),
        steamers(260, 450, 3, 0.9),
        jar(1080, 460, 1.8, OCHRE),
        grass(420, 436),
        fx="rough",
    )
    return "".join(
        [
            yard,
            tint(rect(0, 0, 1280, 720, "#7482b8")),
            gloom("#141a30", 0.7),
            *puddles,
            glow(660, 470, 330, 110, "#c9d4ea", 0.45),
            group(curled_up("scared"), at=(690, 510), scale=1.45),
            group(bowl, dot(0, -22, 39, 7, MIST), at=(470, 520)),
            *rain,
        ]
    )


def on_your_foot() -> str:
    """Smudge, who sits down on anything false, seen from the floor."""
    hem = stroke("560,398 760,420 990,398", 26, GOLD, press=FLAT)
    folds = "690,-20 672,200 650,400", "780,-20 784,220 776,410", "870,-20 896,200 920,400"
    edict = board(-46, 0, 92, 230, "#eec873", 2.4, 0) + writing(28, 28, 4, 9, 17) + rect(-36, 190, 26, 26, CINNABAR)
    return "".join(
        [
            group(archive(), at=(-130, -250), scale=1.36, fx="soft"),
            tint(rect(0, 0, 1280, 720, "#8a7080")),
            gloom("#1a1018", 0.8),
            glow(640, 430, 460, 260, AMBER, 0.35),
            glow(720, 505, 330, 34, INK, 0.7),
            limb("660,400 664,450", 70, SHELL, INK) + limb("870,400 874,450", 70, SHELL, INK),
            group(shoe(0, 0), at=(850, 484), scale=1.7),
            group(shoe(0, 0), at=(636, 490), scale=1.7),
            cloth(
                "620,-40! 596,200 556,410! 760,434 994,410! 956,200 930,-40!", teal(), LIN_SHADE, *folds, pattern=hem
            ),
            group(edict, stroke("-56,232 56,232", 14, LACQUER, press=FLAT), at=(1010, -20), turn=-5),
            group(smudge(), at=(580, 478), scale=1.6),
        ]
    )


def traveller(robe: str, shade: str, hair: str, load: str) -> str:
    """From behind, about 200 units tall, with the feet at the origin."""
    body = "-20,-148 -36,-132 -44,-80 -36,-70! -40,-10! 0,-4 40,-10! 36,-70! 44,-80 36,-132 20,-148"
    creases = (stroke(f"{x * 0.6},-70 {x},-12", 2, shade) for x in (-18, 2, 20))
    return "".join(
        [
            glow(-30, 6, 80, 12, SLATE, 0.5),
            dot(-14, -2, 10, 7) + dot(16, -8, 9, 7),
            form(body, robe, 3, *creases, stroke("-38,-76 0,-72 38,-76", 9, shade, press=FLAT)),
            dot(0, -150, 10, 9, LIN_SKIN),
            form("0,-200 20,-191 24,-170 14,-154 -14,-154 -24,-170 -20,-191", hair, 2.4),
            form("0,-218 10,-209 7,-196 -7,-196 -10,-209", hair, 2),
            stroke("-18,-201 20,-208", 3, CINNABAR, press=FLAT),
            load,
        ]
    )


def road_south() -> str:
    """One bundle is all books, and the other is the socks."""
    library = group(books(0, 0, 6), at=(0, -84), scale=0.8) + stroke("0,-82 0,-140", 3, OCHRE, press=FLAT)
    socks = form(
        "0,-140 26,-128 30,-98 0,-84 -30,-98 -26,-128", "#e9c46a", 2.6, stroke("-8,-138 6,-112 2,-88", 2, OCHRE)
    )
    return "".join(
        [
            road(),
            group(smudge("joyful"), at=(790, 462), scale=0.42),
            group(traveller("#9a9ca8", SLATE, "#d8d8e0", library), at=(560, 540), scale=0.92, turn=2),
            group(traveller(teal(), LIN_SHADE, "#33325a", socks), at=(652, 536), scale=0.95, turn=-1),
            mist((300, 600, 300, 26), colour=SHELL),
        ]
    )


PICTURES = {f"cgs/{draw.__name__}.jpg": Picture(draw, grain=True) for draw in (kitchen_door, on_your_foot, road_south)}
