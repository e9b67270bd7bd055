"""Flags and failures that several commands share."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from tornade.editions.edition import Edition
from tornade.editions.faults import EditionError
from tornade.editions.sheet import builtin_edition, load_edition

EditionFile = Annotated[
    Path | None,
    typer.Option("--edition", metavar="FILE", help="Play the board and cards of this sheet."),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="URL",
        envvar="TORNADE_DB",
        help="sqlite:///FILE or postgresql://…  By default, a file in your data folder.",
    ),
]


def fail(message: str) -> NoReturn:
    typer.echo(f"tornade: {message}", err=True)
    raise typer.Exit(1)


def read_edition(file: Path | None) -> Edition:
    try:
        return load_edition(file) if file else builtin_edition()
    except EditionError as error:
        fail(f"{file} cannot be played.\n{error}")
