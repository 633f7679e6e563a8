"""Saving pages as a PDF."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QPdfWriter
from PySide6.QtWidgets import QWidget

from app.basics.errors import UserError
from ui.core.context import Context
from ui.features.printing.pages import Pages, page_layout, usual_paper
from ui.features.printing.printouts import sheet_printout
from ui.widgets.files import ask_for_file, safe_name, write_file


def pdf_bytes(pages: Pages) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(pages.title)
    writer.setCreator("Gloamsheet")
    writer.setPageLayout(page_layout(pages.paper))
    pages.print_on(writer)
    return _with_true_spaces(bytes(buffer.data().data()))


def _with_true_spaces(pdf: bytes) -> bytes:
    """Where a font draws a tab as it does a space, Qt labels every space a tab, which spoils searching.

    The labels are plain lists in each font's ToUnicode map. The length is kept, and so are the offsets.
    """
    labels = re.compile(rb"^<[0-9A-F]{4}> <[0-9A-F]{4}> \[[<>0-9A-F ]+\]$", re.MULTILINE)
    return labels.sub(lambda found: found[0][:14] + found[0][14:].replace(b"<0009>", b"<0020>"), pdf)


def save_pdf(context: Context, parent: QWidget, pages: Pages, on_end: Callable[[str], object]) -> None:
    """`on_end` is given what went wrong, or nothing once the file is saved."""

    def save(path: Path) -> None:
        try:
            write_file(path, pdf_bytes(pages))
        except UserError as error:
            on_end(str(error))
        else:
            context.notify(f"Saved “{path.name}” in {path.parent}.", "good")
            on_end("")

    ask_for_file(parent, context.settings, "Save as PDF", "PDF (*.pdf)", save, safe_name(pages.title, "pdf"))


def save_sheet(context: Context) -> None:
    def report(problem: str) -> None:
        if problem:
            context.notify(problem, "bad")

    printout = sheet_printout(context.controller.campaign, context.controller.target)
    save_pdf(context, context.window, Pages(printout, usual_paper(context.settings)), report)
