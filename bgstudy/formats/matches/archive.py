"""A zip archive. Its members are unpacked one at a time, in memory."""

import re
import struct
import zlib
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from bgstudy.errors import MatchError
from bgstudy.formats.matches.common import MOST_UNPACKED

MOST_MEMBERS = 2000
# A spreadsheet or a document is a zip too, and begins with one of these members.
START = re.compile(
    rb"(?s)PK\x05\x06|PK\x03\x04(?!.{26}(?:\[Content_Types|mimetype|_rels|xl/|docProps))"
)
_LISTING = b"PK\x01\x02"  # each entry of an archive's index begins so
_ENCRYPTED = 1
_DAMAGE = (
    BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    ValueError,
    OverflowError,
    NotImplementedError,
)
_TOO_MANY = f"An archive can hold {MOST_MEMBERS:,} files, and this has more. Unpack it, and open the folder."


def _is_hidden(member: ZipInfo) -> bool:
    parts = re.split(r"[/\\]", member.filename)
    return not parts[-1] or any(re.match(r"\.[^.]|__MACOSX", part) for part in parts)


def _content(archive: ZipFile, member: ZipInfo) -> bytes | MatchError:
    if member.flag_bits & _ENCRYPTED:
        return MatchError("It needs a password. Unpack the archive, and open the folder.")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without a limit
        return MatchError(
            "It is packed in an unusual way. Unpack the archive, and open the folder."
        )
    try:
        with archive.open(member) as file:
            content = file.read(member.file_size)
    except _DAMAGE:
        return MatchError("It is damaged or cut short.")
    if START.match(content):
        return MatchError(
            "It is an archive inside an archive. Unpack the outer one, and open this."
        )
    return content


def members(data: bytes) -> Iterator[tuple[str, bytes | MatchError]]:
    """Each file that is not hidden, in the order of their names, with its content or why there is none."""
    if data.count(_LISTING) > 3 * MOST_MEMBERS:  # macOS adds a hidden file for each
        raise MatchError(_TOO_MANY)
    try:
        archive = ZipFile(BytesIO(data))
    except _DAMAGE:
        raise MatchError("This zip archive is damaged or cut short.") from None
    files = [member for member in archive.infolist() if not _is_hidden(member)]
    if not files:
        raise MatchError("This zip archive has no files in it.")
    if len(files) > MOST_MEMBERS:
        raise MatchError(_TOO_MANY)
    if sum(member.file_size for member in files) > MOST_UNPACKED:
        raise MatchError(
            f"This archive unpacks to over {MOST_UNPACKED // 2**20} MB. Unpack it, and open the folder."
        )
    for member in sorted(files, key=lambda each: each.filename):
        yield member.filename, _content(archive, member)
