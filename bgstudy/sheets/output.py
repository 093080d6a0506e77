"""A sheet as PDF, SVG or PNG, or on a printer."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from bgstudy.errors import SheetError, quoted
from bgstudy.sheets.compose import Sheet
from bgstudy.sheets.page import Page
from bgstudy.store.files import write_file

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
    return bytes(buffer.data().data())


def save_sheet(sheet: Sheet, path: Path) -> list[Path]:
    """The suffix chooses the format. A picture holds one page, so a second goes to `name-2`."""
    suffix = path.suffix.lower()
    if suffix == ".pdf":
        files = [as_pdf(sheet)]
    elif suffix in (".png", ".svg"):
        files = [(_as_png if suffix == ".png" else _as_svg)(page) for page in sheet.pages]
    else:
        raise SheetError(f"{quoted(path.name)} must end in .pdf, .svg or .png.")
    paths = [path, *(path.with_stem(f"{path.stem}-{n}") for n in range(2, len(files) + 1))]
    for each, data in zip(paths, files, strict=True):
        write_file(each, data)
    return paths
