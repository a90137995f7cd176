"""Cells that we draw ourselves, in the styles of papers and of apps."""

import io
from random import Random

import numpy as np
from cells import OTHER, SIDE, SPAN, UNKNOWN, Cells
from glyphs import NEAT, PRINTED, WRITTEN, choose_font, pen, typeset
from PIL import Image, ImageDraw, ImageFilter, ImageOps

CANVAS = 2 * SIDE
UNIT = CANVAS / SPAN
# A tone is 0 for the paper and 1 for the usual ink. These are their greys while drawing.
PAPER, CONTRAST = 70, 115
OTHER_SYMBOLS = [*"ACDEFHKMNPRUVWXYaehkmnrwx0?+", "10", "12", "13", "14", "15", "16", "20", "25"]

Box = tuple[float, float, float, float]


class Sketch:
    """One cell and the edges of its neighbours. The cell reaches from -0.5 to 0.5."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.image = Image.new("L", (CANVAS, CANVAS), PAPER)
        self.draw = ImageDraw.Draw(self.image)
        self.ground = 0.0

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def fill(self, box: Box, tone: float, radius: float = 0) -> None:
        self.draw.rounded_rectangle(_pixels(*box), int(radius * UNIT), _grey(tone))

    def outline(self, reach: float, tone: float, width: float, radius: float = 0) -> None:
        box = _pixels(-reach, -reach, reach, reach)
        self.draw.rounded_rectangle(box, int(radius * UNIT), None, _grey(tone), _width(width))

    def line(self, ends: Box, tone: float, width: float) -> None:
        self.draw.line(_pixels(*ends), _grey(tone), _width(width))

    def stamp(self, mask: Image.Image, x: float, y: float, height: float, tone: float) -> None:
        width = min(0.9, height * mask.width / mask.height * self.random.uniform(0.85, 1.15))
        mask = mask.resize((_width(width), _width(height)), Image.Resampling.BILINEAR)
        left, top, _, _ = _pixels(x - width / 2, y - height / 2, 0, 0)
        self.image.paste(_grey(tone), (round(left), round(top)), mask)


def _pixels(left: float, top: float, right: float, bottom: float) -> Box:
    middle = CANVAS / 2
    return middle + left * UNIT, middle + top * UNIT, middle + right * UNIT, middle + bottom * UNIT


def _grey(tone: float) -> int:
    return max(0, min(255, round(PAPER + CONTRAST * tone)))


def _width(cells: float) -> int:
    return max(1, round(cells * UNIT))


def _draw_grid(sketch: Sketch, is_screen: bool) -> None:
    uniform, is_tiled = sketch.random.uniform, is_screen and sketch.chance(0.2)
    gap, radius = (uniform(0.02, 0.08), uniform(0, 0.2)) if is_tiled else (0, 0)
    tile = sketch.random.choice([-1, 1]) * uniform(0.06, 0.5) if is_tiled else 0
    for x, y in [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]:
        is_shaded = sketch.chance(0.3 if is_screen else 0.06)
        tone = tile + (uniform(-0.15, 0.4) if is_shaded else 0)
        sketch.ground = tone if x == y == 0 else sketch.ground
        if tone:
            reach = 0.5 - gap
            sketch.fill((x - reach, y - reach, x + reach, y + reach), tone, radius)
    if is_tiled or (is_screen and sketch.chance(0.1)):
        return
    thin = uniform(0.08, 1.1), uniform(0.01, 0.04)
    thick = uniform(0.5, 1.4), uniform(0.03, 0.13)
    for side in (-0.5, 0.5):
        for ends in ((side, -1, side, 1), (-1, side, 1, side)):
            sketch.line(ends, *(thick if sketch.chance(0.33) else thin))


def _draw_highlight(sketch: Sketch) -> None:
    uniform, reach = sketch.random.uniform, sketch.random.uniform(0.38, 0.5)
    radius = sketch.random.choice([0, 0.12, reach - 0.02])
    if sketch.chance(0.45):
        sketch.outline(reach, uniform(0.3, 1), uniform(0.02, 0.09), radius)
    else:
        sketch.ground = uniform(0.15, 1.1)
        sketch.fill((-reach, -reach, reach, reach), sketch.ground, radius)


def _draw_marks(sketch: Sketch, is_screen: bool, tone: float) -> None:
    random, font = sketch.random, choose_font(sketch.random, PRINTED)
    digits = sorted(random.sample(range(9), random.choice([1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 9])))
    height, pitch = random.uniform(0.13, 0.26), random.uniform(0.26, 0.33)
    layout = random.choice(["keypad"] * 4 + ["packed", "row"] if is_screen else ["row", "keypad"])
    top = random.choice([0, -0.28]) if is_screen else random.gauss(-0.25, 0.07)
    # By hand, a pair of marks may be nearly as high as an entry.
    height = (
        height
        if is_screen
        else random.uniform(0.14, 0.48 if layout == "row" and digits[1:] else 0.29)
    )
    top = max(top, height / 2 - 0.47)
    if layout == "row":
        digits = digits[: 5 if is_screen else 2 if height > 0.33 else 3]
        pitch = min(0.85 / len(digits), height * random.uniform(0.65, 0.9))
    left = random.uniform(-0.3, 0.3 - pitch * min(len(digits) - 1, 2)) if not is_screen else None
    for index, digit in enumerate(digits):
        mask = typeset(font, str(digit + 1)) if is_screen else pen(random, str(digit + 1))
        if layout == "row":
            x = (-pitch * (len(digits) - 1) / 2 if left is None else left) + pitch * index
            sketch.stamp(mask, x, top, height, tone)
        else:
            row, column = divmod(digit if layout == "keypad" else index, 3)
            sketch.stamp(mask, (column - 1) * pitch, (row - 1) * pitch, height, tone)


def _draw_clue(sketch: Sketch) -> None:
    """Part of a cage, or of a line through the cell."""
    random, uniform = sketch.random, sketch.random.uniform
    if sketch.chance(0.65):
        inset, dash, tone = uniform(0.36, 0.44), uniform(0.04, 0.11), uniform(0.4, 1.1)
        sides = random.sample([(0, -1), (0, 1), (1, -1), (1, 1)], random.randint(2, 3))
        for axis, sign in sides:
            for start in np.arange(-0.5, 0.45, 1.8 * dash):
                at, end = sign * inset, start + dash
                sketch.line((at, start, at, end) if axis else (start, at, end, at), tone, 0.018)
        if sketch.chance(0.45):
            mask = typeset(choose_font(random, PRINTED), str(random.randint(3, 35)))
            sketch.stamp(mask, -0.3, -0.33, uniform(0.13, 0.22), 1)
        return
    is_broad = sketch.chance(0.7)
    tone, width = (
        (uniform(0.15, 0.5), uniform(0.12, 0.35)) if is_broad else (uniform(0.3, 0.8), 0.03)
    )
    ways = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    for x, y in random.sample(ways, 2):
        sketch.line((0, 0, x, y), tone, width)
    reach = random.choice([width / 2, width / 2, 0.36 if is_broad else 0.02])
    sketch.fill((-reach, -reach, reach, reach), tone, reach * 0.9)


def _draw_blemishes(sketch: Sketch) -> None:
    """What shows through the paper or was rubbed out, and creases."""
    random, uniform = sketch.random, sketch.random.uniform
    if sketch.chance(0.4):
        mask = typeset(choose_font(random, PRINTED), str(random.randint(1, 9)))
        mask = (
            ImageOps.mirror(mask) if sketch.chance(0.75) else pen(random, random.choice("2345679"))
        )
        mask = ImageOps.expand(mask, 8).filter(ImageFilter.BoxBlur(uniform(1, 4)))
        tone = sketch.ground + uniform(0.03, 0.2)
        sketch.stamp(mask, random.gauss(0, 0.2), random.gauss(0, 0.2), uniform(0.6, 1), tone)
    if sketch.chance(0.1):
        a, b = uniform(-0.6, 0.6), uniform(-0.6, 0.6)
        ends = (a, -1, b, 1) if sketch.chance(0.5) else (-1, a, 1, b)
        sketch.line(ends, sketch.ground + uniform(-0.15, 0.17), uniform(0.02, 0.2))
    if sketch.chance(0.08):
        x, y, reach = uniform(-0.4, 0.4), uniform(-0.4, 0.4), uniform(0.01, 0.05)
        sketch.fill((x - reach, y - reach, x + reach, y + reach), uniform(0.2, 1), reach * 0.9)


def _draw_symbol(sketch: Sketch, text: str, fonts: str, tone: float) -> None:
    random, is_written = sketch.random, fonts == WRITTEN
    if is_written and sketch.chance(0.8):
        mask = pen(random, text)
    else:
        mask = typeset(choose_font(random, fonts), text)
    height = (
        random.triangular(0.35, 0.92, 0.58) if is_written else random.triangular(0.36, 0.82, 0.55)
    )
    x, y = (random.gauss(0, 0.06 if is_written else 0.02) for _ in range(2))
    if sketch.chance(0.08):
        shear = (1, random.uniform(0.1, 0.3), -0.3 * mask.height, 0, 1, 0)
        mask = mask.transform(
            (mask.width + mask.height // 3, mask.height), Image.Transform.AFFINE, shear
        )
        mask = mask.crop(mask.getbbox())
    if not is_written and sketch.chance(0.03):
        for shift in (-0.03, 0.03):
            sketch.stamp(
                mask, x + shift, y + shift, height, sketch.ground - (tone - sketch.ground) / 2
            )
    sketch.stamp(mask, x, y, height, tone)


def _cell(random: Random) -> tuple[Image.Image, int, int, int]:
    sketch = Sketch(random)
    is_screen, has_clue = sketch.chance(0.42), sketch.chance(0.07)
    _draw_grid(sketch, is_screen)
    if is_screen and sketch.chance(0.15):
        _draw_highlight(sketch)
    if not is_screen:
        _draw_blemishes(sketch)
    if has_clue:
        _draw_clue(sketch)

    symbol = random.choices([0, random.randint(1, 9), OTHER], [27, 70, 3])[0]
    is_written = 0 < symbol < OTHER and sketch.chance(0.1 if is_screen else 0.65)
    strength = random.uniform(0.25 if is_written else 0.55 if has_clue else 0.35, 1.2)
    is_reversed = is_screen and sketch.chance(0.8 if sketch.ground > 0.5 else 0.03)
    tone = sketch.ground + (-strength if is_reversed else strength)
    fonts = NEAT if sketch.chance(0.03) else WRITTEN if is_written else PRINTED
    if symbol:
        text = random.choice(OTHER_SYMBOLS) if symbol == OTHER else str(symbol)
        _draw_symbol(sketch, text, fonts, tone)
    elif sketch.chance(0.55):
        _draw_marks(sketch, is_screen, tone)

    image = sketch.image.reduce(2)
    if sketch.chance(0.3):
        file = io.BytesIO()
        image.save(file, "jpeg", quality=random.randint(35, 85))
        image = Image.open(file)
    is_known = 0 < symbol < OTHER and fonts != NEAT
    return image, symbol, int(is_written) if is_known else UNKNOWN, int(has_clue)


def render(seed: int, count: int) -> Cells:
    random = Random(seed)
    images, *labels = zip(*(_cell(random) for _ in range(count)), strict=True)
    pixels = (
        np.stack([np.asarray(image) for image in images]).astype(np.float16) - PAPER
    ) / CONTRAST
    return Cells(pixels.astype(np.float16), *(np.array(label) for label in labels))
