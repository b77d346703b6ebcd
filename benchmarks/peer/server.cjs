// boardgame.io with about the simplest game there is, kept in memory.
const { Server } = require("boardgame.io/server");

const counting = {
  name: "counting",
  setup: () => ({ count: 0 }),
  turn: { maxMoves: 1 },
  moves: { count: ({ G }) => ({ count: G.count + 1 }) },
};

Server({ games: [counting], origins: false }).app.listen(Number(process.argv[2]), "127.0.0.1");
