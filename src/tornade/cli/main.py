"""The `tornade` program. Each command has a file of its own."""

import typer

from tornade.cli import edition, play, prune, serve, simulate

# A traceback's local variables could show a token or a database's password.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.open_game)
app.command()(serve.serve)
app.command()(play.play)
app.command()(prune.prune)
app.command()(simulate.simulate)
app.add_typer(edition.app, name="edition")
