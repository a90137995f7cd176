"""Pictures of results, for files and notebooks."""

import html
import json
from dataclasses import dataclass, field
from typing import Any, TypeVar

from . import _core
from ._engine import call, json_of


@dataclass(frozen=True)
class Picture:
    """What to ask the engine for. A result keeps this and not the picture, which is far larger."""

    puzzle: str
    options: str = "{}"
    show: str = "position"
    page: int | None = None
    reasoned: _core.Reasoned | None = field(default=None, compare=False)
    """The engine's own result. A pickle leaves it out, and so is worked out afresh when drawn."""

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "reasoned"}

    def draw(self, kind: str, **style: Any) -> str:
        options = json.loads(self.options)
        if self.reasoned:
            chosen = {"page": self.page, "stage": options.get("stage"), **style}
            return str(json.loads(self.reasoned.draw(kind, json_of(chosen))))
        return str(call(kind, self.puzzle, show=self.show, page=self.page, **style, **options))


class Drawable:
    # No field of a data class, so that `asdict` and data frames show only what is public.
    _picture: Picture

    def to_svg(self, *, title: str | None = None, plain: bool = False) -> str:
        """One picture, with all pages side by side. A `plain` one has the bare grids."""
        return self._picture.draw("svg", title=title, plain=plain)

    def to_html(self, *, title: str | None = None) -> str:
        """One self-contained page that steps with buttons and the arrow keys."""
        return self._picture.draw("html", title=title)

    def to_text(self) -> str:
        """The boards and words that the command line shows."""
        return self._picture.draw("text")


Result = TypeVar("Result", bound=Drawable)


def drawn(result: Result, picture: Picture) -> Result:
    vars(result)["_picture"] = picture
    return result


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
