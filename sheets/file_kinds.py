"""Recognises files that people send in place of a spreadsheet, so that they can be told what they sent."""

import re
from collections.abc import Collection

_BEGINNINGS = {
    "PDF": rb"%PDF",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF.{4}WEBP",
    "HEIC": rb".{4}ftyphei",
    "RTF": rb"\{\\rtf",
    "SQLite": rb"SQLite format",
    "JSON": rb'(?:\xef\xbb\xbf)?\s*(?:\{\s*["}]|\[\s*[\[{"\]])',
    "HTML": rb"(?i:(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|table))",
    "XML": rb"(?:\xef\xbb\xbf)?\s*<\?xml",
}
_ARCHIVE_MEMBERS = {
    "word/document.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
    "Index/Document.iwa": "Numbers",
}


def foreign_kind(content: bytes) -> str | None:
    """Names the file's format if it is a well-known one that holds no spreadsheet."""
    for kind, beginning in _BEGINNINGS.items():
        if re.match(beginning, content, re.DOTALL):
            return kind
    return None


def foreign_archive_kind(members: Collection[str]) -> str | None:
    """Names the program that wrote a ZIP archive, if it is a well-known one whose files cannot be read."""
    for member, kind in _ARCHIVE_MEMBERS.items():
        if member in members:
            return kind
    return None
