"""Train the `expert` bot: python -m tornade.lab.training --help"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated, Final

import typer
from msgspec import json

from tornade.bots.expert import network
from tornade.editions.sheet import builtin_edition
from tornade.lab.batch import cores
from tornade.lab.training.fitting import fit
from tornade.lab.training.selfplay import play_lot

_LOT: Final = 200
_SHIPPED: Final = Path(network.__file__).with_name(network.WEIGHTS_FILE)


def train(
    games: Annotated[int, typer.Option(min=1, help="Games of self-play.")] = 17_400,
    passes: Annotated[int, typer.Option(min=1, help="Passes over those games.")] = 18,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    out: Annotated[Path, typer.Option(dir_okay=False, help="Where the weights go.")] = _SHIPPED,
) -> None:
    """Learn the expert's weights from games of the built-in edition."""
    if not out.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {out.parent}", param_hint="--out")
    sizes = [min(_LOT, games - start) for start in range(0, games, _LOT)]
    lots = []
    with ProcessPoolExecutor(min(cores(), len(sizes)), get_context("spawn")) as pool:
        for lot in pool.map(partial(play_lot, builtin_edition(), seed), range(len(sizes)), sizes):
            lots.append(lot)
            typer.echo(f"played {sum(sizes[: len(lots)])} of {games} games")
    weights = json.encode(fit(lots, passes, seed, typer.echo))
    out.write_bytes(weights.replace(b"],", b"],\n") + b"\n")


if __name__ == "__main__":
    typer.run(train)
