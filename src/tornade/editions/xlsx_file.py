"""The cells of an xlsx workbook, unpacked within our limits."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from tornade.editions.columns import Table, filled_lines
from tornade.editions.faults import EditionError, refusal
from tornade.editions.limits import MAX_COLUMNS, MAX_SHEETS, MAX_UNPACKED_BYTES

_SHEET_TAG: Final = re.compile(rb"<(?:\w+:)?sheet\s")
_FORMULA_TAG: Final = re.compile(rb"<(?:\w+:)?f[\s>]")
_UNREAD_PARTS: Final = re.compile(r"xl/(styles\.xml|theme/|media/)")
_MOST_PARTS = 200
_MOST_ROWS_SCANNED = 1_100_000
"""Room for one sheet that is formatted down to a spreadsheet's last row."""

_Rows = Iterator[tuple[int, Sequence[object]]]


def read_xlsx(content: bytes) -> list[Table]:
    """One table for each visible sheet."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read_tables(_unpack(content))
    except EditionError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged workbook.
        raise refusal("file_format") from error


def _unpack(content: bytes) -> dict[str, bytes]:
    with ZipFile(io.BytesIO(content)) as archive:
        entries = [entry for entry in archive.infolist() if not _UNREAD_PARTS.match(entry.filename)]
        if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
            raise refusal("unpacked_too_large", limit=MAX_UNPACKED_BYTES // 1_000_000)
        methods = {entry.compress_type for entry in entries}
        if len(entries) > _MOST_PARTS or not methods <= {ZIP_STORED, ZIP_DEFLATED}:
            raise refusal("file_format")
        # Asking for the stated size bounds the memory even if that size is a lie.
        parts = {entry.filename: archive.open(entry).read(entry.file_size) for entry in entries}
    # A DOCTYPE could define entities that expand without end, and no spreadsheet writes one.
    if any(b"<!DOCTYPE" in part.replace(b"\0", b"") for part in parts.values()):
        raise refusal("file_format")
    if sum(len(_SHEET_TAG.findall(part)) for part in parts.values()) > MAX_SHEETS:
        raise refusal("too_many_sheets", limit=MAX_SHEETS)
    return parts


def _read_tables(parts: dict[str, bytes]) -> list[Table]:
    checked = io.BytesIO()
    with ZipFile(checked, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    sheets = _sheets(checked, computed=True)
    if any(map(_FORMULA_TAG.search, parts.values())):
        typed = _sheets(checked, computed=False)
        sheets = {name: _with_formulas(rows, typed[name]) for name, rows in sheets.items()}
    return [Table(name, filled_lines(rows)) for name, rows in sheets.items()]


def _sheets(workbook_file: io.BytesIO, *, computed: bool) -> dict[str, _Rows]:
    from openpyxl import load_workbook  # Slow to import, and most games never need it.

    workbook = load_workbook(workbook_file, read_only=True, data_only=computed, keep_links=False)
    budget = iter(range(_MOST_ROWS_SCANNED))

    def filled_rows(rows: Iterator[tuple[object, ...]]) -> _Rows:
        empty = (None,) * MAX_COLUMNS
        for number, values in enumerate(rows, start=1):
            if next(budget, None) is None:
                raise refusal("file_format")
            if values != empty:
                yield number, values

    sheets = {}
    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # Some programs state too small a size.
            rows = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
            sheets[sheet.title] = filled_rows(rows)
    return sheets


def _with_formulas(computed: _Rows, typed: _Rows) -> _Rows:
    """A formula saved with no result is kept as text, lest it pass for an empty cell."""
    results = dict(computed)
    for number, cells in typed:
        values = results.get(number, cells)
        pairs = zip(values, cells, strict=True)
        yield number, [cell if value is None else value for value, cell in pairs]
