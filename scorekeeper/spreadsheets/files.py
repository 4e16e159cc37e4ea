"""Tells a file's kind by its content, and reads it or names it."""

import io
import re
import zipfile
from collections.abc import Mapping
from typing import AnyStr

from scorekeeper.decoding import Decoded, decode
from scorekeeper.rules import Refused
from scorekeeper.spreadsheets import grid
from scorekeeper.spreadsheets.grid import Sheet
from scorekeeper.spreadsheets.text_files import read_text

_SIGNATURES = {
    "file_pdf": rb"%PDF-",
    "file_picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0"
    rb"|....ftyp(hei|mif|avif)",
    "file_recording": rb"....ftyp|RIFF|OggS|ID3[\2-\4]|\x1aE\xdf\xa3",
    "file_database": rb"SQLite format 3\0",
    "file_archive": rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh[1-9]1AY",
    "file_document": rb"\{\\rtf",
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OLD_OFFICE_STREAMS = {
    "file_locked": ".*EncryptedPackage",
    "file_document": ".*(WordDocument|PowerPoint Document)",
    "file_old_excel": "",
}
_OTHER_PACKAGES = {
    "file_old_excel": ".*\nxl/workbook.bin",
    "file_document": ".*(\n(word|ppt)/|opendocument.(text|presentation))",
    "file_numbers": ".*\nIndex(/|.zip)",
    "file_archive": "",
}
_TEXT_OPENINGS = {
    "file_json": r'\{\s*["}]|\[\s*[\[{\]]',
    "file_document": r"(?i)<(!doctype|html|table|head|body|meta)\b",
    "file_xml": r"<\?xml",
}
_PARTS = 5 * grid.SHEETS


def read_file(content: bytes, encoding: str = "") -> tuple[list[Sheet], Decoded | None]:
    """The sheets of an XLSX, ODS or text file, and how the last was decoded."""
    _refuse_other_kinds(_SIGNATURES, content)
    if content.startswith(_OLD_OFFICE):
        _refuse_other_kinds(_OLD_OFFICE_STREAMS, content.decode("utf-16-le", "ignore"))
    grid.refuse_megabytes(grid.FILE_MEGABYTES, len(content), "large_spreadsheet")
    if content.startswith((b"PK\3\4", b"PK\5\6")):
        try:
            return _read_workbook(zipfile.ZipFile(io.BytesIO(content))), None
        except Refused:
            raise
        except Exception as error:
            # The library has its own errors for a damaged file, and lets others through.
            raise Refused.because("bad_format", "damaged_workbook") from error
    decoded = decode(content, encoding)
    text = decoded.utf8.decode()
    _refuse_other_kinds(_TEXT_OPENINGS, text.lstrip())
    return read_text(text), decoded


def _refuse_other_kinds(openings: Mapping[str, AnyStr], content: AnyStr) -> None:
    for reason, opening in openings.items():
        if re.match(opening, content, re.DOTALL):
            raise Refused.because("bad_format", reason)


def _read_workbook(package: zipfile.ZipFile) -> list[Sheet]:
    # The library is loaded only for those who bring a workbook.
    from scorekeeper.spreadsheets.workbooks import read_workbook

    parts, names = package.infolist(), package.namelist()
    kind = package.open("mimetype").read(100) if "mimetype" in names else b""
    is_xlsx = "xl/workbook.xml" in names
    if not is_xlsx and b"opendocument.spreadsheet" not in kind:
        _refuse_other_kinds(_OTHER_PACKAGES, "\n".join([str(kind), *names]))
    if len(parts) > _PARTS:
        raise Refused.because("too_large", "many_sheets", most=grid.SHEETS)
    # zipfile never unpacks more than a part declares.
    unpacked = sum(part.file_size for part in parts)
    grid.refuse_megabytes(grid.UNPACKED_MEGABYTES, unpacked, "large_unpacked")
    return read_workbook(package, is_xlsx=is_xlsx)
