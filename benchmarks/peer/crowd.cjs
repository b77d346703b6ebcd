// Four-seat tables that count, on either server. Node drives both, so that the load costs less than they do.
const { inflateRawSync } = require("node:zlib");
const { applyPatch } = require("fast-json-patch");
const WebSocket = require("ws");

const [kind, port, tableCount, movesEach, pacedSeconds] = process.argv.slice(2);
const SEATS = [0, 1, 2, 3];
const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** A socket whose `until` resolves once a test holds, looking again after every message. */
function device(path, onMessage) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { perMessageDeflate: false });
  let look = () => {};
  socket.on("message", (data, isDeflated) => {
    onMessage(String(isDeflated ? inflateRawSync(data) : data), socket);
    look();
  });
  const until = (holds) =>
    new Promise((done) => {
      look = () => holds() && done();
      look();
    });
  return { socket, until };
}

async function parleyTable() {
  const post = async (path, body, token) => {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const init = { method: "POST", body: JSON.stringify(body), headers };
    return (await fetch(`http://127.0.0.1:${port}/api/tables${path}`, init)).json();
  };
  const { code, host_token } = await post("", { game: "counting", seats: 4 });
  const tokens = [];
  for (const name of "ABCD") tokens.push((await post(`/${code}/join`, { name })).token);
  await post(`/${code}/start`, {}, host_token);
  return tokens.map((token) => {
    const player = { count: -1, answered: -1, snapshot: {} };
    const { socket, until } = device(`/client/tables/${code}/socket`, (text) => {
      for (const message of JSON.parse(text)) {
        if (message.error) throw new Error(message.message);
        if (message.type === "answer") player.answered = Number(message.id);
        if (message.type === "update")
          player.snapshot = applyPatch(player.snapshot, message.patch).newDocument;
      }
      [player.hand] = player.snapshot.you.hands;
      player.count = player.hand.view.count;
    });
    socket.on("open", () => socket.send(JSON.stringify({ type: "hello", tokens: [token] })));
    const move = (count) => {
      const command = { type: "move", prompt: player.hand.prompt, action: { type: "count" } };
      socket.send(JSON.stringify({ type: "send", id: String(count), person: player.hand.person, command }));
      return until(() => player.answered === count);
    };
    return { move, sees: (count) => until(() => player.count >= count) };
  });
}

function peerTable(number) {
  const match = `table-${number}`;
  return SEATS.map(String).map((seat) => {
    let seen = -1;
    const emit = (...message) => socket.send(`42/counting,${JSON.stringify(message)}`);
    const { socket, until } = device("/socket.io/?EIO=4&transport=websocket", (text) => {
      if (text === "2") socket.send("3");
      else if (text.startsWith("0")) socket.send("40/counting,");
      else if (text.startsWith("40")) emit("sync", match, seat, null, 4);
      else {
        const [event, , body] = JSON.parse(text.slice("42/counting,".length));
        if (event === "sync" || event === "update") seen = (body.state ?? body).G.count;
      }
    });
    const sees = (count) => until(() => seen >= count);
    const move = (count) => {
      const payload = { type: "count", args: [], playerID: seat };
      emit("update", { type: "MAKE_MOVE", payload }, count, match, seat);
      return sees(count + 1);
    };
    return { move, sees };
  });
}

/** The next player moves once she has seen the last move. Resolves to how long her answer took. */
async function turn(table) {
  const player = table.players[table.count % 4];
  await player.sees(table.count);
  const began = performance.now();
  await player.move(table.count++);
  return performance.now() - began;
}

async function main() {
  const tables = [];
  for (let number = 0; number < Number(tableCount); number++) {
    const players = await (kind === "parley" ? parleyTable : peerTable)(number);
    await Promise.all(players.map((player) => player.sees(0)));
    tables.push({ players, count: 0 });
  }
  const began = performance.now();
  await Promise.all(
    tables.map(async (table) => {
      while (table.count < Number(movesEach)) await turn(table);
    }),
  );
  const rate = (tables.length * Number(movesEach)) / ((performance.now() - began) / 1000);

  const [end, answers] = [performance.now() + pacedSeconds * 1000, []];
  await Promise.all(
    tables.map(async (table) => {
      while (performance.now() < end) {
        await sleep(500 + 3000 * Math.random());
        answers.push(await turn(table));
      }
    }),
  );
  const moves = tables.reduce((sum, table) => sum + table.count, 0);
  process.stdout.write(JSON.stringify({ rate, answers, moves }), () => process.exit());
}

void main();
