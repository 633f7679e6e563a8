"""The pieces of HTML from which pages are made. Every piece of text passes through `text`."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence

from app.model.portraits import SIDE
from app.present.face import Face
from ui.widgets.picture import encoded
from ui.widgets.portrait import portrait_image
from ui.widgets.text import escaped

# A px is 1/144 inch on paper, so 18px is 9 points.
STYLE = """
body { font-size: 18px; color: #000; }
p { margin: 0; }
.title { font-size: 48px; font-weight: bold; }
.heading { font-size: 19px; font-weight: bold; margin-top: 20px; margin-bottom: 5px; }
table { border-collapse: collapse; }
.big { font-size: 54px; font-weight: bold; }
.medium { font-size: 28px; font-weight: bold; }
.small { font-size: 16px; color: #444; }
.label { font-size: 15px; font-weight: bold; color: #444; }
.head { font-size: 15px; color: #444; border-top: 2px solid #000;
        border-bottom: 1px solid #888; padding: 4px 8px; }
.first { border-top: 2px solid #000; border-bottom: 1px solid #bbb; padding: 4px 8px; }
.cell { border-bottom: 1px solid #bbb; padding: 4px 8px; }
.box { border: 2px solid #000; padding: 10px 14px; }
.note { border: 1px solid #888; padding: 7px 8px; }
.tick { border: 1px solid #000; padding: 5px 0; font-size: 12px; color: #666; }
.fifth { background: #e8e8e8; color: #000; }
.tile { border: 1px solid #888; padding: 6px 4px; }
"""

_LONG_TITLE = 24
_PORTRAIT = 130
# Qt gives some of these a meaning of its own inside a document, and none can be printed.
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f\ufdd0-\ufdef\ufffc]")


def text(words: str, style: str = "") -> str:
    safe = escaped(_UNPRINTABLE.sub(" ", words)).expandtabs(4).replace("\n", "<br>")
    return f'<span class="{style}" style="white-space:pre-wrap">{safe}</span>' if words else ""


def bold(words: str) -> str:
    return f"<b>{text(words)}</b>" if words else ""


def small(words: str) -> str:
    return text(words, "small")


def stack(*lines: str) -> str:
    return "<br>".join(filter(None, lines))


def paragraphs(words: str) -> str:
    return "".join(f"<p>{text(line or ' ')}</p>" for line in words.strip().splitlines())


def portrait(face: Face, side: int) -> str:
    picture = b64encode(encoded(portrait_image(face, SIDE), b"png")).decode()
    return f'<img src="data:image/png;base64,{picture}" width="{side}" height="{side}">'


def section(title: str, content: str) -> str:
    """Nothing at all, if there is no content."""
    return f'<p class="heading">{text(title.upper())}</p>{content}' if content else ""


def cell(content: str, style: str = "", width: float = 0, align: str = "left") -> str:
    share = f' width="{width:.1f}%"' if width else ""
    return f'<td class="{style}" align="{align}"{share}>{content}</td>'


def grid(*rows: Iterable[str], above: int = 0) -> str:
    """Cells, side by side across the whole width."""
    body = "".join(f"<tr>{''.join(cells)}</tr>" for cells in rows)
    return f'<table width="100%" cellspacing="0" style="margin-top:{above}px">{body}</table>'


def table(widths: Sequence[float], heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A ruled table, or nothing at all if there are no rows."""
    if not rows:
        return ""

    def line(contents: Iterable[str], style: str) -> str:
        # After an empty last cell, Qt would drop the next heading's margin.
        cells = (
            cell(content or text(" "), style, width) for content, width in zip(contents, widths, strict=True)
        )
        return f"<tr>{''.join(cells)}</tr>"

    top = f"<thead>{line(map(text, heads), 'head')}</thead>" if heads else ""
    body = "".join(line(cells, "cell" if heads or index else "first") for index, cells in enumerate(rows))
    return f'<table width="100%" cellspacing="0">{top}{body}</table>'


def two_columns(widths: Sequence[float], heads: Sequence[str], rows: list[list[str]], spare: int) -> str:
    """A table of short rows, read down the left half and then the right, with at least `spare` blank."""
    height = (len(rows) + spare + 1) // 2
    padded = rows + [[""] * len(widths)] * (2 * height - len(rows))
    return table(
        [*widths] * 2, [*heads] * 2, [padded[line] + padded[line + height] for line in range(height)]
    )


def masthead(title: str, subtitle: str, *corner: str, face: Face | None = None) -> str:
    name = f"<p>{text(title, 'title' if len(title) <= _LONG_TITLE else 'medium')}</p><p>{text(subtitle)}</p>"
    picture = f'<td width="{_PORTRAIT + 18}">{portrait(face, _PORTRAIT)}</td>' if face else ""
    middle = f'<td valign="middle">{name}</td>'
    return grid([picture, middle, cell(stack(*map(small, corner)), width=25, align="right")])
