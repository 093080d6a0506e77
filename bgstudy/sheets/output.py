"""A sheet as PDF, SVG or PNG, or on a printer."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from bgstudy.errors import SheetError, quoted
from bgstudy.sheets.compose import Sheet
from bgstudy.sheets.page import Page

PNG_DPI = 200


def page_layout(sheet: Sheet) -> QPageLayout:
    first, way = sheet.pages[0], QPageLayout.Orientation
    orientation = way.Landscape if first.width > first.height else way.Portrait
    layout = QPageLayout(sheet.paper, orientation, QMarginsF())
    layout.setMode(QPageLayout.Mode.FullPageMode)
    return layout


def paint_pages(pages: list[Page], device: QPagedPaintDevice) -> None:
    """At true size, unless the paper in the printer is smaller than the sheet."""
    painter = QPainter()
    if not painter.begin(device):
        raise SheetError("The printer could not be opened.")
    paper = device.pageLayout().fullRectPoints()
    for index, page in enumerate(pages):
        if index:
            device.newPage()
        scale = min(1.0, paper.width() / page.width, paper.height() / page.height)
        dots = device.logicalDpiX() / 72
        painter.save()
        painter.translate(
            dots * (paper.width() - scale * page.width) / 2,
            dots * (paper.height() - scale * page.height) / 2,
        )
        page.paint(painter, dots * scale)
        painter.restore()
    painter.end()


def as_image(page: Page, dots_per_point: float) -> QImage:
    size = QSize(round(page.width * dots_per_point), round(page.height * dots_per_point))
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(page.colours.background)
    with QPainter(image) as painter:
        page.paint(painter, dots_per_point)
    return image


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def as_pdf(sheet: Sheet) -> bytes:
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setTitle(sheet.title)
    writer.setCreator("bgstudy")
    writer.setPageLayout(page_layout(sheet))
    paint_pages(sheet.pages, writer)
    return bytes(buffer.data().data())


def _as_png(page: Page) -> bytes:
    buffer, image = _buffer(), as_image(page, PNG_DPI / 72)
    image.setDotsPerMeterX(round(PNG_DPI / 0.0254))
    image.setDotsPerMeterY(round(PNG_DPI / 0.0254))
    image.save(buffer, "PNG")  # type: ignore[call-overload]  # the stubs ask for bytes, Qt for str
    return bytes(buffer.data().data())


def _as_svg(page: Page) -> bytes:
    buffer, generator = _buffer(), QSvgGenerator()
    whole = QRectF(0, 0, page.width, page.height)
    generator.setOutputDevice(buffer)
    generator.setResolution(72)
    generator.setSize(whole.size().toSize())
    generator.setViewBox(whole)
    generator.setTitle("bgstudy sheet")
    with QPainter(generator) as painter:
        painter.fillRect(whole, page.colours.background)
        page.paint(painter, 1)
    # An SVG only names its font, and a computer that lacks that one would fall back on a serif.
    return re.sub(
        rb'font-family="([^"]*)"',
        rb"""font-family="'\1', sans-serif" """.strip(),
        buffer.data().data(),
    )


class FileFormat(NamedTuple):
    """`write` returns the contents of each file that the sheet needs."""

    name: str
    write: Callable[[Sheet], list[bytes]]


FILE_FORMATS = {
    "pdf": FileFormat("PDF", lambda sheet: [as_pdf(sheet)]),
    "svg": FileFormat("SVG", lambda sheet: [_as_svg(page) for page in sheet.pages]),
    "png": FileFormat("PNG", lambda sheet: [_as_png(page) for page in sheet.pages]),
}


def sheet_files(sheet: Sheet, path: Path) -> dict[Path, bytes]:
    """The suffix chooses the format. A picture holds one page, so a second goes to `name-2`."""
    file_format = FILE_FORMATS.get(path.suffix.lower().removeprefix("."))
    if file_format is None:
        *others, last = (f".{suffix}" for suffix in FILE_FORMATS)
        raise SheetError(f"{quoted(path.name)} must end in {', '.join(others)} or {last}.")
    first, *more = file_format.write(sheet)
    return {path: first} | {
        path.with_stem(f"{path.stem}-{number}"): data for number, data in enumerate(more, 2)
    }
