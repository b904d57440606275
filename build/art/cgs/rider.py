"""Midnight on the ninth: Ping rides out, and her father holds the light."""

from build.art.backdrops.gate import HAZE, NIGHT, STONE
from build.art.brush import FLAT, LEAF, NAIL, dry, splatter, stroke
from build.art.cgs.arrest import RIM, SHADOW
from build.art.cgs.figures import cloth, fist, limb
from build.art.curves import rand, spline
from build.art.ornaments import lantern
from build.art.palette import AMBER, CINNABAR, GOLD, INK, LACQUER, OCHRE, SHELL
from build.art.picture import Picture
from build.art.portraits.huo import CLOAK, DARK_STEEL, SKIN, STEEL, plated
from build.art.scenery import grass, mist, peak, pine
from build.art.surfaces import facet, form, gloom, masonry
from build.art.svg import dot, fade, glow, group, inside, rect, shape

COAT = "#2a2430"


def leg(curve: str, width: float, coat: str) -> str:
    (u, v), (x, y) = spline(curve)[[-4, -1]]
    hoof = stroke([(u, v), (x + (x - u) * 0.7, y + (y - v) * 0.7)], 15, "#8b93a3", press=(0.7, 1), shake=0)
    return (
        stroke(curve, width, coat, press=[1, 0.8, 0.5, *(w / width for w in (16, 16, 10, 10, 14))], shake=0.04) + hoof
    )


def horse() -> str:
    """At a flying gallop, to the right, over the origin."""
    top = "-134,-124 -110,-152 -56,-150 0,-142 45,-158 85,-195 120,-216 144,-220! 168,-200 200,-168"
    body = shape(
        f"{top} 198,-153 184,-149 160,-163 138,-168! 120,-152 106,-125 98,-98 66,-74 10,-68 -45,-80 -80,-78 -120,-92",
        COAT,
    )
    muscles = (
        "-112,-138 -76,-132 -66,-100",
        "52,-146 76,-124 72,-92",
        "128,-198 102,-170 88,-140",
        "146,-200 142,-182 156,-172",
    )
    mane = (
        dry([(x, y), (x - 26, y - 16), (x - 62, y - rand(4, 22))], 15, INK, press=NAIL)
        for x, y in spline("66,-174 100,-204 142,-218", step=7)
    )
    tail = (
        dry(f"-122,-142 -160,{-166 + d / 3} -210,{-158 + d} -276,{-176 + d * 1.6}", 22, INK, press=LEAF)
        for d in (-8, 4, 16, 28)
    )
    return "".join(
        [
            leg("66,-100 100,-66 122,-46! 98,-24 80,-18", 40, SHADOW),
            leg("-76,-112 -80,-70 -116,-44! -132,-12 -148,6", 54, SHADOW),
            *tail,
            *mane,
            shape("132,-214! 126,-244! 146,-218!", COAT),
            body,
            leg("60,-112 108,-92 146,-86! 180,-62 204,-48", 46, COAT),
            leg("-88,-128 -110,-88 -160,-72! -194,-42 -220,-30", 66, COAT),
            inside(body, *(stroke(m, 9, "#6a6480", 0.6) for m in muscles), glow(-130, -130, 50, 44, OCHRE, 0.6)),
            stroke("-128,-98 -134,-124 -110,-152 -66,-151", 3.4, RIM),
            stroke("154,-210 176,-190 196,-168", 5, SHELL),
            dot(160, -194, 3.6, 3) + dot(161, -195, 1.3, None, SHELL),
            *(
                stroke(strap, 3, CINNABAR, press=FLAT)
                for strap in ("140,-216 148,-190 176,-160", "186,-180 174,-156", "40,-150 76,-122 104,-118")
            ),
            form("-46,-150! 36,-154! 32,-104! -42,-102!", LACQUER, 2.4, ink=GOLD),
        ]
    )


def ping() -> str:
    """Crouched over the horse's neck."""
    wool = fade((0, "#6a7c9c", 1), (1, "#35405e", 1))
    scarf = "50,-218 0,-232 -60,-262 -130,-246 -186,-280 -236,-272 -276,-300"
    return "".join(
        [
            stroke("40,-216 -20,-216 -80,-226 -140,-206 -196,-218", 15, LACQUER, press=(0.7, 1, 0.6, 1, 0.1)),
            limb("-12,-160 30,-140! 8,-108", 20, "#35405e", INK),
            form("-2,-116! 18,-112! 16,-100 30,-92! -4,-90!", INK, 2),
            form(
                "50,-226 10,-220 -34,-194 -92,-186! -66,-170! -80,-152! -36,-146 6,-152 44,-180 60,-204",
                wool,
                2.6,
                stroke("26,-208 -20,-176 -56,-160", 3),
            ),
            limb("-36,-186 18,-244", 12, "#eec873", INK),
            *(stroke(band, 4, LACQUER, press=FLAT) for band in ("-32,-200 -22,-190", "4,-239 14,-229")),
            stroke("90,-184 130,-164 176,-158", 2, OCHRE, press=FLAT),
            limb("40,-202 58,-180! 82,-184", 14, "#56688a", INK),
            dot(92, -185, 7, None, "#f3d0ac"),
            form("70,-256! 84,-250 86,-241 89,-235! 86,-232 82,-222 66,-220!", "#f8d9b8", 1.2),
            glow(77, -232, 7, 5, CINNABAR, 0.5),
            stroke("75,-242 80,-242 84,-239", 3),
            stroke("84,-255 74,-246 70,-230 60,-226", 7),
            form("88,-256! 70,-270 46,-266 22,-262! 34,-244 42,-222! 68,-220! 70,-242", wool, 2.4),
            stroke(scarf, 26, CINNABAR, press=(0.6, 0.7, 1, 0.55, 1, 0.6, 0.9, 0.2)),
            dry(scarf, 8, "#f08a5a", 0.7),
            stroke("36,-224 56,-216 78,-220", 14, CINNABAR, press=FLAT),
        ]
    )


def huo() -> str:
    """From behind, with the nape of his neck at the origin."""
    wool = fade((0, "#16282c", 1), (1, CLOAK, 1), across=True)
    dome = "-66,-62! -62,-112 -36,-150 0,-162 36,-150 62,-112 66,-62! 0,-54"
    plume = (
        dry(f"0,-186 {-14 - d / 3},-214 {-44 - d},-196 {-58 - d},{-110 - d}", 22, c, press=LEAF, dryness=0.3)
        for d, c in ((24, LACQUER), (12, CINNABAR), (0, CINNABAR))
    )
    return "".join(
        [
            stroke("232,-60 256,-140 280,-186 304,-196", 8, INK, press=FLAT),
            stroke("298,-192 298,-160", 2.4, INK, press=FLAT),
            group(fist(SKIN), at=(242, -78), turn=-62, scale=0.72, flip=True),
            cloth("100,40! 176,40! 206,-44! 246,-26! 236,60 204,124 120,130!", wool, SHADOW, "184,50 196,76 194,110"),
            plated("-70,6! -140,26 -178,80 -190,170! -110,170!", 8),
            plated("70,6! 132,14 172,50 180,132! 100,150!", 8),
            cloth(
                "-60,0! -112,30 -134,160 -170,440! 160,440! 130,160 112,30 60,0!",
                wool,
                SHADOW,
                "-60,40 -84,200 -100,400",
                "0,60 -6,220 0,420",
                "60,40 80,200 96,400",
            ),
            form("-76,-6! 0,-14 76,-6! 70,26 6,84! -66,28", fade((0, LACQUER, 1), (1, CINNABAR, 1), across=True), 4),
            plated("-64,-70! 64,-70! 84,4! 0,18 -84,4!", 6),
            form(
                dome,
                fade((0, DARK_STEEL, 1), (1, STEEL, 1), across=True),
                4,
                *(stroke(f"0,-162 {u * 0.8},-120 {u},-56", 3, GOLD) for u in (-40, 0, 40)),
            ),
            stroke("-68,-66 0,-58 68,-66", 13, GOLD, press=FLAT),
            stroke("0,-158 0,-190", 12, GOLD, press=(1, 0.5, 0.9)),
            *plume,
            stroke("14,-160 38,-149 62,-112 67,-72", 4.4, RIM),
            stroke("118,150 134,250 150,400", 4, RIM, 0.8),
            glow(298, -124, 190, 190, AMBER, 0.6),
            lantern(298, -124, 1.6),
        ]
    )


def arch() -> str:
    """The gate from within, with one leaf swung back."""
    curve = "150,740 150,300 230,110 420,10 680,-24 940,10 1130,110 1210,300 1210,740"
    wall = shape(f"-20,-40! -20,740! 150,740! {curve[8:]}! 1300,740! 1300,-40!", "#232a44")
    studs = (
        dot(x, y + (y - 380) * (x - 1160) / 700, 4.4, 6, GOLD) for x in (1186, 1220, 1258) for y in range(150, 640, 56)
    )
    return "".join(
        [
            wall,
            inside(wall, masonry(-20, -20, 1320, 760, 44, SHADOW, STONE)),
            stroke(curve, 30, "#3d4666", press=(1, 1), shake=0.06),
            facet(
                [(1160, 110), (1300, 50), (1300, 730), (1160, 650)],
                fade((0, "#8a2a28", 1), (1, "#3a1420", 1), across=True),
                5,
            ),
            *studs,
        ]
    )


def rider() -> str:
    road = "260,730! 400,570 600,490 900,462 1300,436! 1300,500! 1040,546 900,620 880,730!"
    hills = (
        peak(x, 430, w, h, "#2a3352", 0.9, 10, STONE)
        for x, w, h in ((250, 400, 230), (470, 300, 130), (1120, 340, 190))
    )
    return "".join(
        [
            rect(0, 0, 1280, 720, "#56638a"),
            group(rect(-20, -20, 1320, 450, fade((0, NIGHT, 0.9), (1, HAZE, 0.9))), fx="wash"),
            *(dot(x, y, rand(0.6, 1.5), None, SHELL, 0.8) for x, y in rand((100, 0), (1200, 240), (70, 2))),
            glow(880, 250, 380, 320, "#c9d4ea", 0.7),
            group(dot(880, 250, 168, None, SHELL), glow(830, 170, 70, 44, HAZE, 0.3), fx="rough"),
            group(*hills, fx="wash"),
            rect(0, 418, 1280, 302, fade((0, "#6d7896", 1), (1, "#232a44", 1))),
            group(shape(road, fade((0, "#c9d4ea", 1), (1, "#6d7896", 1)), 0.9), fx="wash"),
            *(
                dry([(x, 730), (x * 0.5 + 380, 470 + x / 7), (1200, 430 + x / 13)], 30, NIGHT, 0.14, LEAF, 1.4, 3)
                for x in (440, 600, 760)
            ),
            pine(1120, 430, 1.2, "#18222c"),
            mist((700, 420, 560, 26), (600, 486, 130, 30), (690, 500, 80, 20), colour="#b4c0d8"),
            glow(840, 506, 230, 18, NIGHT, 0.75),
            splatter(640, 484, 22, 26, 3, NIGHT),
            *(grass(x, y) for x, y in ((1060, 570), (1110, 590), (980, 610), (500, 500), (460, 520))),
            group(group(horse(), ping(), at=(836, 484), scale=1.02, turn=-3), arch(), fx="rough"),
            gloom(NIGHT, 0.5),
            group(huo(), at=(230, 350), scale=0.92, fx="rough"),
        ]
    )


PICTURES = {"cgs/rider.jpg": Picture(rider, grain=True)}
