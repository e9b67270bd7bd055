"""`tornade prune`, the only thing that ever deletes a table."""

import time
from typing import Annotated, Final

import typer

from tornade.cli.options import DatabaseUrl, fail

_DAY: Final = 24 * 3600


def prune(
    days: Annotated[
        int, typer.Option(min=0, max=100_000, help="Delete what has not changed for so many days.")
    ],
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Delete lobbies and unfinished games too.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    db: DatabaseUrl = None,
) -> None:
    """Delete old finished tables, with their records. The server may be running."""
    from sqlalchemy.exc import DBAPIError

    from tornade.tables.storage import database, queries

    try:
        engine = database.open_database(db or database.default_url(), create=False)
        with engine.connect() as connection:
            count = queries.prune(connection, time.time() - days * _DAY, unfinished, dry_run)
            connection.commit()
    except database.DatabaseUnusable as error:
        fail(str(error))
    except DBAPIError as error:
        fail(f"pruning stopped before the end: {database.cause_of(error)}")
    typer.echo(f"{'Would delete' if dry_run else 'Deleted'} {count} table{'s' * (count != 1)}.")
