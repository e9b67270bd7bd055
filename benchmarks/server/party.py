"""Four people at one table, each on a socket, who answer at random."""

import asyncio
import random
import time
from functools import partial

from msgspec import Raw, Struct, json

from benchmarks.server.host import Host
from benchmarks.server.line import Line

SEATS = 4
CLIENTS = {"script (no `lang`)": (None,) * SEATS, "page (with words)": ("fr", "fr", "fr", "en")}
"""The language that each seat asks for."""
PAGE = CLIENTS["page (with words)"]
_PATIENCE_SECONDS = 30

Languages = tuple[str | None, ...]


class _Prompt(Struct, gc=False):
    id: int
    actions: list[Raw]


class _Frame(Struct, gc=False):
    type: str
    version: int = 0
    phase: str = ""
    prompt: _Prompt | None = None
    message: str = ""


_read_frame = json.Decoder(_Frame).decode


class Party:
    def __init__(self, host: Host, code: str, tokens: list[str]) -> None:
        self.code = code
        self.moves = 0
        """In the current game."""
        self.bytes_received = 0
        self._host, self._tokens = host, tokens
        self._lines: list[Line] = []
        self._states = [_Frame("")] * SEATS
        self._expect()

    @classmethod
    async def gather(cls, host: Host, languages: Languages) -> "Party":
        made = await host.post("/api/tables")
        path = f"/api/tables/{made['code']}"
        guests = [await host.post(f"{path}/seats") for _ in range(SEATS - 1)]
        party = cls(host, made["code"], [seat["token"] for seat in (made, *guests)])
        await host.post(f"{path}/start", made["token"])
        for seat, (token, lang) in enumerate(zip(party._tokens, languages, strict=True)):
            hello = json.encode({"token": token, "lang": lang})
            new_line = partial(Line, f"{path}/ws", hello, partial(party._hear, seat))
            _, line = await asyncio.get_running_loop().create_connection(
                new_line, "127.0.0.1", host.port
            )
            party._lines.append(line)
        await party._delivery()
        return party

    @property
    def version(self) -> int:
        return self._states[0].version

    @property
    def is_over(self) -> bool:
        return self._states[0].phase == "over"

    async def move(self) -> float:
        """Seconds from an answer until all four seats have the new state."""
        if self.is_over:
            self._expect()
            await self._host.post(f"/api/tables/{self.code}/rematch", self._tokens[0])
            await self._delivery()
            self.moves = 0
        seat, prompt = next((n, s.prompt) for n, s in enumerate(self._states) if s.prompt)
        answer = json.encode({"prompt": prompt.id, "action": _pick(prompt.actions)})
        self._expect()
        sent_at = time.perf_counter()
        self._lines[seat].send(answer)
        arrived_at = await self._delivery()
        self.moves += 1
        return arrived_at - sent_at

    def leave(self) -> None:
        for line in self._lines:
            line.transport.abort()

    def _expect(self) -> None:
        self._missing = SEATS
        self._delivered: asyncio.Future[float] = asyncio.get_running_loop().create_future()

    async def _delivery(self) -> float:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await self._delivered

    def _hear(self, seat: int, text: bytes) -> None:
        frame, before = _read_frame(text), self._states[seat].version
        self.bytes_received += len(text)
        if frame.type == "error":
            self._delivered.set_exception(AssertionError(frame.message))
        elif frame.type == "state":
            assert not before or frame.version == before + 1, "a seat missed a version"
            self._states[seat] = frame
            self._missing -= 1
            if not self._missing:
                self._delivered.set_result(time.perf_counter())


def _pick(actions: list[Raw]) -> Raw:
    """Nobody accuses, so that all four stay in the game and it lasts."""
    return random.choice([action for action in actions if b'"accuse"' not in bytes(action)])


def lost_moves(host: Host, parties: list[Party]) -> int:
    """Kills the server, and counts the versions that a seat saw and the database lacks."""
    stored = host.kill_and_count()
    for party in parties:
        party.leave()
    return sum(max(0, party.version - stored.get(party.code, 0)) for party in parties)
