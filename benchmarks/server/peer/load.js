// Loads server.js over loopback, and prints [CPU ms per move, moves a second, bytes per seat].
// Usage: node load.js memory|flatfile TABLES WARM_UP_SECONDS SECONDS (Linux only).
// Each table has one move in flight; a move is done when all 4 clients hold the new state.
const assert = require("node:assert");
const { spawn, execFileSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");

const [store, tableCount, warmUp, seconds] = process.argv.slice(2);
const TICKS = Number(execFileSync("getconf", ["CLK_TCK"]));

// User and system, all threads.
function cpuSeconds(pid) {
  const fields = fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").pop().split(" ");
  return (Number(fields[11]) + Number(fields[12])) / TICKS;
}

async function post(url, body) {
  const reply = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  assert(reply.ok, `lobby answered ${reply.status}`);
  return reply.json();
}

async function openTable(base, run) {
  const { matchID } = await post(`${base}/games/peer/create`, { numPlayers: 4 });
  const seats = [];
  let waiting, expected;

  function move() {
    const { socket, state, playerID, credentials } = seats[seats[0].state.ctx.currentPlayer];
    const [type, args] = state.G.rolled
      ? ["play", [state.G.players[playerID].hand[0]]]
      : ["roll", []];
    [waiting, expected] = [4, state._stateID + 1];
    socket.emit(
      "update",
      { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } },
      state._stateID,
      matchID,
      playerID,
    );
  }

  for (const playerID of ["0", "1", "2", "3"]) {
    const { playerCredentials: credentials } = await post(`${base}/games/peer/${matchID}/join`, {
      playerID,
      playerName: `p${playerID}`,
    });
    const socket = io(`${base}/peer`, {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    run.sockets.push(socket);
    socket.emit("sync", matchID, playerID, credentials, 4);
    const [, { state }] = await new Promise((resolve, reject) => {
      socket.once("sync", (...args) => resolve(args));
      socket.once("connect_error", reject);
    });
    const seat = { socket, state, playerID, credentials };
    seats.push(seat);
    socket.on("update", (id, next, log) => {
      if (next._stateID !== expected) return void run.errors++;
      if (next.G.players.some((p, i) => Array.isArray(p.hand) !== (String(i) === playerID)))
        run.errors++;
      seat.state = next;
      if (--waiting > 0) return;
      run.moves++;
      run.last = ["update", id, next, log];
      if (!run.stop) move();
    });
    await sleep(5); // the server rewrites the match metadata on each connection
  }
  return { move, progress: () => seats[0].state._stateID };
}

async function measure() {
  const dir = store === "flatfile" ? fs.mkdtempSync(path.join("/var/tmp", "bgio-")) : null;
  const env = { ...process.env, NODE_ENV: "production" };
  delete env.FLATFILE_DIR;
  const server = spawn(
    process.execPath,
    [path.join(__dirname, "server.js"), ...(dir ? [dir] : [])],
    { env, stdio: ["ignore", "pipe", "inherit"] },
  );
  const exited = once(server, "exit");
  const run = { sockets: [], moves: 0, errors: 0, stop: false };
  try {
    let port;
    for await (const line of readline.createInterface({ input: server.stdout })) {
      if (line.startsWith("PORT ")) {
        port = Number(line.slice(5));
        break;
      }
    }
    assert(port, "the server did not start");
    server.stdout.resume();
    const tables = [];
    for (let i = 0; i < Number(tableCount); i++)
      tables.push(await openTable(`http://127.0.0.1:${port}`, run));
    await sleep(200);
    for (const table of tables) table.move();
    await sleep(warmUp * 1000);
    run.moves = 0;
    const before = tables.map((table) => table.progress());
    const [cpu0, t0] = [cpuSeconds(server.pid), performance.now()];
    await sleep(seconds * 1000);
    const [cpu, wall] = [cpuSeconds(server.pid) - cpu0, (performance.now() - t0) / 1000];
    run.stop = true;
    assert.equal(run.errors, 0, "a move was rejected or a hand leaked");
    assert(
      tables.every((table, i) => table.progress() > before[i]),
      "a table stalled",
    );
    return [(cpu * 1000) / run.moves, run.moves / wall, JSON.stringify(run.last).length];
  } finally {
    server.kill();
    await exited;
    for (const socket of run.sockets) socket.close();
    if (dir) fs.rmSync(dir, { recursive: true, force: true });
  }
}

measure().then((cost) => console.log(JSON.stringify(cost)));
