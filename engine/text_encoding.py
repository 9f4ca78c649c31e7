"""Telling the wide encodings, in which PowerShell and Excel save text, from UTF-8."""

import codecs

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def wide_encoding(data: bytes) -> str | None:
    """The codec of a UTF-16 or UTF-32 file, and None for any other."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte that accompanies each ASCII character.
    if data[1::2].count(0) > len(data) / 4:
        return "utf-16-le"
    if data[0::2].count(0) > len(data) / 4:
        return "utf-16-be"
    return None
