"""The pieces of HTML from which pages are made. Every piece of text passes through `text`."""

import re
from collections.abc import Iterable, Sequence

from ui.widgets.text import escaped

# A px is 1/144 inch on paper, so 18px is 9 points.
STYLE = """
body { font-size: 18px; color: #000; }
p { margin: 0; }
.title { font-size: 48px; font-weight: bold; }
.heading { font-size: 19px; font-weight: bold; margin-top: 24px; margin-bottom: 5px; }
table { border-collapse: collapse; }
.big { font-size: 64px; font-weight: bold; }
.medium { font-size: 28px; font-weight: bold; }
.small { font-size: 16px; color: #444; }
.label { font-size: 15px; font-weight: bold; color: #444; }
.head { font-size: 15px; color: #444; border-top: 2px solid #000;
        border-bottom: 1px solid #888; padding: 4px 8px; }
.first { border-top: 2px solid #000; border-bottom: 1px solid #bbb; padding: 4px 8px; }
.cell { border-bottom: 1px solid #bbb; padding: 4px 8px; }
.box { border: 2px solid #000; padding: 10px 14px; }
.tile { border: 1px solid #888; padding: 6px 4px; }
"""

_LONG_TITLE = 28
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
        cells = (cell(content, style, width) for content, width in zip(contents, widths, strict=True))
        return f"<tr>{''.join(cells)}</tr>"

    top = f"<thead>{line(map(text, heads), 'head')}</thead>" if heads else ""
    body = "".join(line(cells, "cell" if heads or index else "first") for index, cells in enumerate(rows))
    return f'<table width="100%" cellspacing="0">{top}{body}</table>'


def masthead(title: str, subtitle: str, *corner: str) -> str:
    name = f"<p>{text(title, 'title' if len(title) <= _LONG_TITLE else 'medium')}</p><p>{text(subtitle)}</p>"
    return grid([cell(name, width=72), cell(stack(*map(small, corner)), width=28, align="right")])
