import pickle
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, PngImagePlugin
from samples import PUZZLE

import ninefold

PHOTO = Path(__file__).parents[2] / "examples" / "photo.jpg"


def test_a_picture_is_read_from_a_path_bytes_a_file_an_image_or_an_array():
    image = Image.open(PHOTO)
    with PHOTO.open("rb") as file:
        forms = [PHOTO, str(PHOTO), PHOTO.read_bytes(), file, image, image.convert("P")]
        scans = [ninefold.scan(form) for form in [*forms, np.rot90(np.asarray(image))]]
    assert {(scan.status, scan.puzzle, scan.grid) for scan in scans} == {
        ("sure", PUZZLE, scans[0].grid)
    }
    assert pickle.loads(pickle.dumps(scans[0])) == scans[0]
    assert ninefold.scan(PHOTO, corners=scans[0].corners).grid == scans[0].grid


def test_a_sure_scan_is_a_puzzle():
    (mistake,) = ninefold.hint(ninefold.scan(PHOTO)).mistakes
    assert (mistake.row, mistake.column, mistake.digit) == (1, 3, 2)
    (record,) = ninefold.read(PHOTO)
    assert ninefold.parse(record.puzzle).puzzle == PUZZLE


def test_the_rules_that_a_png_names_are_kept(tmp_path):
    note = PngImagePlugin.PngInfo()
    note.add_text("Sudoku rules", "anti-knight")
    path = tmp_path / "knight.png"
    Image.open(PHOTO).save(path, pnginfo=note)
    for form in [path, Image.open(path)]:
        scan = ninefold.scan(form)
        assert scan.status == "doubtful" and "no solution" in scan.message
        assert "anti-knight" in str(scan.position)


def test_any_other_scan_is_none():
    blank = ninefold.scan(np.zeros((50, 50), dtype=np.uint8))
    assert (blank.status, blank.puzzle, blank.position) == ("unreadable", None, None)
    with pytest.raises(ninefold.ReadError, match="no 9x9 grid"):
        ninefold.solve(blank)
    with pytest.raises(ninefold.ReadError, match="uint8"):
        ninefold.scan(np.zeros((50, 50)))
    with pytest.raises(ninefold.OptionError, match="four pairs"):
        ninefold.scan(PHOTO, corners=[(0, 0)])
