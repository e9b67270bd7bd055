"""Sheets for tests: written from rows or from an edition, and read for their faults."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import pytest
from openpyxl import Workbook

from tornade.editions.edition import Edition, Language
from tornade.editions.faults import EditionError
from tornade.editions.wording import word_card, word_colour, word_effect, word_element

Rows = Iterable[Sequence[object]]

MINI = Path(__file__).parents[1] / "samples" / "editions" / "mini.csv"
HEADER, *MINI_ROWS = map(tuple, csv.reader(MINI.read_text(encoding="utf-8").splitlines()))


def small_game(*extra: Sequence[object], board: Iterable[str] = ()) -> list[Sequence[object]]:
    """A playable game. Its `extra` rows come first, so they are numbered from 1."""
    means = ["CASE VIDE", "RECEVEZ 500 $", "PIGEZ 1 CARTE", "COULEUR VERTE"]
    squares = ["DÉPART", *means, *board, "ENTRÉE", "GAGNER 1000 $"]
    cards = [("élément", 18, "Vent"), ("couleur", 1, "Verte : Vent")]
    return [*extra, *(("case", "", text) for text in squares), *cards]


def rows_of(edition: Edition, lang: Language) -> list[tuple[str, int, str]]:
    rows = [("case", 1, word_effect(effect, edition, lang)) for effect in edition.squares]
    for face, card in enumerate(edition.cards):
        rows.append((card.kind, card.copies, word_card(face, edition, lang)))
    for colour in edition.colours:
        needs = ", ".join(word_element(name, edition, lang) for name in colour.elements)
        rows.append(("couleur", 1, f"{word_colour(colour.name, edition, lang)} : {needs}"))
    return rows


def as_csv(rows: Rows, separator: str = ",", encoding: str = "utf-8", end: str = "\n") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*sheets: Rows) -> bytes:
    workbook = Workbook(write_only=True)
    for rows in sheets:
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append(list(row))
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def faults_of(read: Callable[..., object], source: object) -> list[tuple[int | None, str]]:
    """The row and code of each fault, once we know that it can be said in both languages."""
    with pytest.raises(EditionError) as raised:
        read(source)
    assert raised.value.message("fr") != raised.value.message("en")
    return [(fault.row, fault.code) for fault in raised.value.faults]
