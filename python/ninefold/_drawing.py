"""The methods with which results draw themselves, in files and notebooks, and give their JSON."""

import html
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from typing_extensions import Unpack

from . import _core
from ._engine import call, json_of, takes_options
from ._options import StyleOptions
from ._text import HoldsPuzzle


@dataclass(frozen=True)
class Picture:
    """The request for a picture. A result keeps this, since the picture itself is far larger.

    Stored pickles name this class and its fields.
    """

    puzzle: str
    options: str = "{}"
    show: str = "position"
    page: int | None = None
    reasoned: _core.Reasoned | None = field(default=None, compare=False)
    """The engine's own result. A pickle leaves it out, so the engine works it out again."""

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "reasoned"}

    def draw(self, form: str, style: Mapping[str, object]) -> str:
        """The picture as `svg`, `html` or `text`."""
        options = json.loads(self.options)
        if self.reasoned:
            request = {"page": self.page, "stage": options.get("stage"), **style}
            return str(json.loads(self.reasoned.draw(form, json_of(request))))
        request = {"page": self.page, "show": self.show, **options, **style}
        return str(call(form, self.puzzle, request))


class Drawable:
    # This is not a field of the data class, so that `asdict` and data frames leave it out.
    _picture: Picture

    @takes_options
    def to_svg(self, **options: Unpack[StyleOptions]) -> str:
        """One picture, with all pages side by side. A `plain` one has the bare grids."""
        return self._picture.draw("svg", options)

    @takes_options
    def to_html(self, **options: Unpack[StyleOptions]) -> str:
        """One self-contained page that steps with buttons and the arrow keys."""
        return self._picture.draw("html", options)

    def to_text(self) -> str:
        """The boards and words that the command line shows."""
        return self._picture.draw("text", {})


class ShownAsSvg(Drawable):
    def _repr_svg_(self) -> str:
        return self.to_svg()


class ShownAsSteps(Drawable):
    def _repr_html_(self) -> str:
        # The frame keeps the page's style and keys apart from the notebook's.
        return (
            f'<iframe title="Sudoku steps" sandbox="allow-scripts" width="100%" height="760" '
            f'style="border: 0" srcdoc="{html.escape(self.to_html())}"></iframe>'
        )


class Recorded(Drawable):
    """A result that keeps the JSON from which it was made."""

    _json: str

    def to_json(self) -> str:
        """The command line's record, with any proofs. This is the form to store."""
        return self._json


class RecordedPosition(Recorded, HoldsPuzzle):
    """A result that stands for the position at its end."""

    def _as_text(self) -> str:
        return self._json


DrawableResult = TypeVar("DrawableResult", bound=Drawable)
RecordedResult = TypeVar("RecordedResult", bound=Recorded)


def with_picture(result: DrawableResult, picture: Picture) -> DrawableResult:
    """Gives a new result its picture. It is frozen, so a plain assignment would fail."""
    vars(result)["_picture"] = picture
    return result


def with_record(result: RecordedResult, record: str, picture: Picture) -> RecordedResult:
    """Gives a new result its JSON and its picture."""
    vars(result)["_json"] = record
    return with_picture(result, picture)
