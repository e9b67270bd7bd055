"""A `tornade serve` process on a new SQLite file, and what it costs. Linux only."""

import asyncio
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from msgspec import json


class Host:
    def __init__(self, process: subprocess.Popen[str], file: Path) -> None:
        assert process.stdout
        self.port = int(process.stdout.readline().strip("/\n").rpartition(":")[2])
        self._process = process
        self._file = file

    def cpu_seconds(self) -> float:
        """User and system, all threads. The clock is the one that clock_getcpuclockid gives."""
        return time.clock_gettime(~self._process.pid << 3 | 2)

    def starved_seconds(self) -> float:
        """How long its event loop was ready to run while the cores were taken."""
        return int(Path(f"/proc/{self._process.pid}/schedstat").read_text().split()[1]) / 1e9

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    async def post(self, path: str, token: str = "") -> Any:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with closing(writer):
            writer.write(
                f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
                f"Authorization: Bearer {token}\r\n\r\n".encode()
            )
            head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), body
        return json.decode(body)

    def kill_and_count(self) -> dict[str, int]:
        """How many versions of each table outlive a `kill -9`."""
        self._process.kill()
        self._process.wait()
        with closing(sqlite3.connect(self._file)) as database:
            return dict(database.execute("SELECT code, count(*) FROM entries GROUP BY code"))


@contextmanager
def hosting(*options: str) -> Iterator[Host]:
    # Not in /tmp, which is often in memory, where a commit would cost too little.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        file = Path(folder, "tornade.db")
        flags = ["--port", "0", "--pace", "0", "--no-rate-limit", "--db", f"sqlite:///{file}"]
        command = [sys.executable, "-m", "tornade.cli", "serve", *flags, *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield Host(process, file)
            finally:
                process.kill()
