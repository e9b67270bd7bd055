"""Server CPU per move at tables that never pause, beside boardgame.io in the same run."""

import asyncio
import json
import subprocess
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.server.host import hosting
from benchmarks.server.party import CLIENTS, SEATS, Languages, Party, lost_moves

PEER = Path(__file__).parent / "peer"
STORES = {"boardgame.io, FlatFile": "flatfile", "boardgame.io, in memory": "memory"}
TABLES = 25
WARM_UP_SECONDS = 2


class Cost(NamedTuple):
    cpu_ms: float
    moves_per_second: float
    bytes_per_seat: float


async def run(rounds: int, seconds: float) -> None:
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--silent"], cwd=PEER, check=True)
    costs: dict[str, list[Cost]] = {}
    for _ in range(rounds):
        for name, store in STORES.items():
            costs.setdefault(name, []).append(measure_peer(store, seconds))
        for name, languages in CLIENTS.items():
            costs.setdefault(f"Tornade, {name}", []).append(await measure(languages, seconds))
    print("| Server | CPU per move | To FlatFile | To in memory | Moves a second | Sent per seat |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, own in costs.items():
        cpu_ms, rate, size = map(median, zip(*own, strict=True))
        flatfile, memory = (
            median(a.cpu_ms / b.cpu_ms for a, b in zip(own, costs[peer], strict=True))
            for peer in STORES
        )
        print(
            f"| {name} | {cpu_ms:.2f} ms | {flatfile:.2f} | {memory:.2f} | {rate:,.0f} "
            f"| {size / 1000:.1f} kB |"
        )


def measure_peer(store: str, seconds: float) -> Cost:
    command = ["node", "load.js", store, *map(str, (TABLES, WARM_UP_SECONDS, seconds))]
    return Cost(*json.loads(subprocess.check_output(command, cwd=PEER)))


async def measure(languages: Languages, seconds: float) -> Cost:
    moves = 0

    async def play(party: Party) -> None:
        nonlocal moves
        while True:
            await party.move()
            moves += 1

    with hosting() as host:
        parties = [await Party.gather(host, languages) for _ in range(TABLES)]

        def counters() -> tuple[float, ...]:
            received = sum(party.bytes_received for party in parties)
            return host.cpu_seconds(), moves, received, asyncio.get_running_loop().time()

        async with asyncio.TaskGroup() as group:
            players = [group.create_task(play(party)) for party in parties]
            await asyncio.sleep(WARM_UP_SECONDS)
            before, versions = counters(), [party.version for party in parties]
            await asyncio.sleep(seconds)
            cpu, made, received, wall = (b - a for a, b in zip(before, counters(), strict=True))
            for player in players:
                player.cancel()
            lost = lost_moves(host, parties)
    assert not lost, "a move was lost"
    assert all(p.version > v for p, v in zip(parties, versions, strict=True)), "a table stalled"
    return Cost(1000 * cpu / made, made / wall, received / made / SEATS)
