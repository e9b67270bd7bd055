"""Where a table's header is, and which column holds what."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from tornade.editions.faults import Fault, refusal
from tornade.editions.folding import name_key, tidy
from tornade.editions.limits import MAX_COLUMNS, MAX_ROWS, MAX_TEXT_LENGTH
from tornade.editions.rows import Row

_HEADINGS: Final = {
    "type": "type, types, genre, sorte, categorie, kind",
    "copies": "nombre, nombres, nb, nbre, quantite, qte, copies, exemplaires, number, count, qty"
    ", quantity",
    "text": "texte, textes, libelle, text, wording",
    "english": "anglais, nom anglais, nom en anglais, en, english, english name",
}
_FIELD_OF_HEADING: Final = {
    heading: field for field, headings in _HEADINGS.items() for heading in headings.split(", ")
}
_REQUIRED: Final = frozenset({"type", "copies", "text"})
_LONGEST_HEADING = 30


class Line(NamedTuple):
    """A filled row of a table, up to its last filled cell."""

    number: int
    cells: tuple[str, ...]


class Table(NamedTuple):
    name: str
    lines: list[Line]


def cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else str(value)
    return tidy(text) if len(text) <= 2 * MAX_TEXT_LENGTH else text


def filled_lines(numbered_rows: Iterable[tuple[int, Sequence[object]]]) -> list[Line]:
    lines = []
    for number, values in numbered_rows:
        if not any(value not in (None, "") for value in values):
            continue
        cells = [cell_text(value) for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise refusal("too_many_columns", number, limit=MAX_COLUMNS)
        if cells:
            lines.append(Line(number, tuple(cells)))
        if len(lines) > MAX_ROWS:
            raise refusal("too_many_rows", limit=MAX_ROWS)
    return lines


def is_header(cells: Sequence[str]) -> bool:
    return len(cells) >= len(_REQUIRED) and _REQUIRED.issubset(map(_field_of, cells))


def find_rows(tables: Sequence[Table]) -> tuple[list[Row], list[Fault]]:
    """The rows under the header of the one table that has a header."""
    headed = [table for table in tables if any(is_header(line.cells) for line in table.lines)]
    if not headed:
        raise refusal("no_header")
    if len(headed) > 1:
        raise refusal("several_sheets", text=", ".join(table.name for table in headed))
    lines = headed[0].lines
    top = next(index for index, line in enumerate(lines) if is_header(line.cells))
    header = lines[top]
    columns = _columns(header)
    rows, faults = [], []
    for line in lines[top + 1 :]:
        if line.cells == header.cells:
            continue
        cells = dict(enumerate(line.cells))
        row = Row(line.number, **{field: cells.get(at, "") for field, at in columns.items()})
        if any(row[1:]):
            rows.append(row)
    return rows, faults


def _field_of(heading: str) -> str | None:
    return _FIELD_OF_HEADING.get(name_key(heading)) if len(heading) <= _LONGEST_HEADING else None


def _columns(header: Line) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, heading in enumerate(header.cells):
        if field := _field_of(heading):
            if field in columns:
                raise refusal("column_twice", header.number, text=heading)
            columns[field] = column
    return columns
