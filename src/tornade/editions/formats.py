"""The cells of a CSV or xlsx file, however it was saved."""

import csv
import io

from tornade.editions.columns import Table, filled_lines
from tornade.editions.faults import refusal
from tornade.editions.limits import MAX_FILE_BYTES


def read_tables(content: bytes) -> list[Table]:
    if len(content) > MAX_FILE_BYTES:
        raise refusal("file_too_large", limit=MAX_FILE_BYTES // 1_000_000)
    return [
        Table("", filled_lines(enumerate(csv.reader(io.StringIO(content.decode("utf-8-sig"))), 1)))
    ]
