"""Symbols as masks: from fonts, and from pen strokes that differ as people's do."""

import re
import subprocess
from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

# Debian's packages, each without its prefix `fonts-`.
PRINTED = """liberation2 dejavu-core roboto-unhinted inter open-sans lato crosextra-carlito
crosextra-caladea league-spartan quicksand ebgaramond linuxlibertine urw-base35 comfortaa cabin
oxygen cantarell firacode jetbrains-mono karla manrope sil-andika oldstandard paratype play b612
clear-sans vollkorn liberation2 urw-base35 roboto-unhinted inter"""
WRITTEN = "dkg-handwriting breip bwht humor-sans rufscript kristi tomsontalks sjfonts ecolier-court"
# These could be either.
NEAT = "comic-neue yusei-magic klee"
NOT_DIGITS = re.compile(r"D050000L|Symbols|_K\.|_I\.|Initials|Hairline|Z003")

# Each digit in the ways that people write it. A stroke is points on a 10 by 10 square, from the top
# left. It curves through them, but for a corner at each `!`. A `/` lifts the pen.
STROKES = {
    "1": [
        "50 59",
        "50 54 49",
        "33 60! 69",
        "06 60! 59",
        "22 50! 59 / 19 99",
        "32 50! 59 / 29 89",
        "30 60 / 50 59 / 19 99",
    ],
    "2": [
        "12 40 71 73 46 09! 99",
        "12 40 71 74 48 19 08 27 58 99",
        "11 60 82 55 19! 58 98",
        "10 80! 19! 99",
        "23 21 50 82 65 19! 99",
        "21 50 72 66 39 08 16 47 99",
        "12 40 61 45 18 39 98",
    ],
    "3": [
        "11 40 71 63 34! 75 87 59 08",
        "10 80! 34! 75 87 59 08",
        "21 50 72 44! 76 68 29",
        "11 50 81 63 35 44 85 88 49 18",
        "20 60 71 43 75 77 39 19",
        "11 40 62 34! 64 86 58 09",
    ],
    "4": [
        "60 06! 96 / 60 69",
        "20 05! 95 / 71 69",
        "40 16! 96 / 64 59",
        "10 14 35 75 / 70 79",
        "69 60! 06! 96",
        "50 15 17 47 96 / 64 69",
        "30 15! 85 / 62 59",
        "20 13 34 74! 70! 69",
        "50 07! 97 / 65 69",
    ],
    "5": [
        "80 20! 14! 43 85 87 59 08",
        "20 14! 54 86 68 39 18 / 20 90",
        "90 40 22 34 76 68 19",
        "30 24! 64 87 49 18 / 31 90",
        "20 23! 53 76 69 28 / 21 81",
        "80 30! 23! 64 77 49 29",
        "31 24! 55 67 49 18 17 / 51 90",
        "90 31! 24! 65 68 39 07",
    ],
    "6": [
        "70 32 16 38 59 87 65 35 17",
        "60 24 17 49 87 75 46 38",
        "81 50 22 16 39 78 75 45 16",
        "30 14 18 49 87 75 35 06",
        "50 23 17 39 68 66 46 27",
        "40 24 28 59 87 65 47 49",
    ],
    "7": [
        "00 90! 39",
        "10 80! 39 / 25 85",
        "12 10! 80! 55 49",
        "01 41 80! 64 59 / 35 95",
        "11 80! 69",
        "10 41 80! 65 59",
    ],
    "8": [
        "71 40 11 23 65 87 59 28 26 63 81",
        "44 12 40 72 44 17 49 87 44",
        "81 40 22 55 77 49 17 45 90",
        "50 21 33 54 73 71 50 / 54 26 28 59 88 86 54",
        "60 21 23 66 68 39 17 44 91",
        "20 22 55 67 49 27 45 72 70",
        "70 30 22 54 77 59 28 36 63 70",
        "61 40 21 43 76 68 29 17 53 71",
    ],
    "9": [
        "71 40 11 13 34 63 71! 79",
        "81 50 21 13 44 82! 76 58 19",
        "71 40 12 24 53 71! 65 49",
        "82 60 21 13 45 83 81! 86 79 39 18",
        "60 21 13 34 62 70! 74 89",
        "71 50 22 23 53 71! 59",
        "70 31 13 24 64 81! 75 69",
    ],
}
PEN_CANVAS = 72


@cache
def font_files(package: str) -> list[str]:
    listing = subprocess.check_output(["dpkg", "-L", f"fonts-{package}"], text=True)
    files = sorted(name for name in listing.split("\n") if name.endswith((".ttf", ".otf")))
    return [name for name in files if not NOT_DIGITS.search(name)]


def choose_font(random: Random, packages: str) -> str:
    """Slanted faces come less often than they do in a package."""
    files = font_files(random.choice(packages.split()))
    weights = [0.25 if re.search("Ita|Obli", name) else 1 for name in files]
    return random.choices(files, weights)[0]


@cache
def typeset(file: str, text: str) -> Image.Image:
    mask = Image.new("L", (64 * len(text) + 64, 128))
    ImageDraw.Draw(mask).text((32, 16), text, font=ImageFont.truetype(file, 64), fill=255)
    return mask.crop(mask.getbbox())


def pen(random: Random, digit: str) -> Image.Image:
    """A digit as one hand might write it."""
    mask = Image.new("L", (2 * PEN_CANVAS, PEN_CANVAS + 32))
    draw, width = ImageDraw.Draw(mask), random.randint(3, 9)
    slant, breadth, shake = random.gauss(0.08, 0.17), random.uniform(0.4, 0.9), random.random()
    for stroke in random.choice(STROKES[digit]).split(" / "):
        runs: list[list[tuple[float, float]]] = [[]]
        left, top = 40 + random.gauss(0, 2.5), 16 + random.gauss(0, 2.5)
        for point in stroke.split():
            x, y = (int(figure) / 9 + random.gauss(0, 0.02 + 0.04 * shake) for figure in point[:2])
            runs[-1].append((left + PEN_CANVAS * (x * breadth + slant * (0.5 - y)), top + 68 * y))
            if point.endswith("!"):
                runs.append([runs[-1][-1]])
        for run in runs:
            draw.line(_curve(run), fill=random.randint(190, 255), width=width, joint="curve")
    return mask.crop(mask.getbbox())


def _curve(run: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """A Catmull-Rom spline."""
    points, t = np.array([run[0], *run, run[-1]]), np.linspace(0, 1, 4, endpoint=False)[:, None]
    curve: list[tuple[float, float]] = []
    for a, b, c, d in (points[start : start + 4] for start in range(len(run) - 1)):
        bend = (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * (b - c) + d - a) * t**3
        curve.extend((x, y) for x, y in b + ((c - a) * t + bend) / 2)
    return [*curve, run[-1]]
