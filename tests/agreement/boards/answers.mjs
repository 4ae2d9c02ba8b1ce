import {
  backgammonSafety,
  brueMarble,
  darts,
  kpk,
  matchmaking,
  orangeJuice,
  yacht,
} from "lastmove";

import { say } from "../say.mjs";

for (const die of [1, 2, 3, 4]) {
  const safe = backgammonSafety.safeMove([2, 3, 0, 1, 2], die);
  if (safe) say("backgammon_safety", die, safe.fromPoint, safe.toPoint);
}

const game = new brueMarble.Game(
  [
    ["downRight", "left", "downLeft"],
    ["down", "right", "upLeft"],
    ["upRight", "up", "left"],
  ],
  100,
);
for (let turn = 1; turn <= 60; turn++)
  game.add(turn, { row: turn % 2, column: turn % 3 }, brueMarble.MAX_PAYOUT - turn);
for (let i = 0; i < 9; i++)
  say("brue_marble", game.score({ row: Math.floor(i / 3), column: i % 3 }));

const lobby = new matchmaking.Lobby(6);
for (const accepts of [
  [3, 4],
  [1, 1],
  [2, 3],
  [1, 6],
]) {
  const [size, { number, group }] = [lobby.groupSize(...accepts), lobby.arrive(...accepts)];
  say("matchmaking", size, number);
  for (const member of group) say("matchmaking", member);
}

const index = ([file, rank]) => "abcdefgh".indexOf(file) + 8 * (rank - 1);
for (const [strongSide, piece, strongKing, pieceSquare, bareKing] of [
  ["white", "pawn", "c6", "c7", "a7"],
  ["black", "rook", "a8", "b2", "a1"],
  ["black", "queen", "a8", "g4", "d2"],
]) {
  const position = new kpk.Position({
    strongSide,
    toMove: "white",
    piece,
    strongKing,
    pieceSquare,
    bareKing,
  });
  const mate = position.mate();
  if (mate) say("kpk", mate.winner, mate.plies, mate.moves);
  for (const move of position.bestMoves())
    say("kpk", index(move.fromSquare), index(move.toSquare), move.promotion === "rook");
}

const table = new darts.Table({
  tripleHit: 40,
  tripleAdjacent: 11,
  doubleHit: 50,
  doubleAdjacent: 7,
  doubleToSingle: 20,
  singleHit: 80,
  singleAdjacent: 6,
  singleBullHit: 70,
  doubleBullHit: 30,
});
for (const [score, left] of [
  [100, 2],
  [50, 1],
  [169, 3],
  [41, 3],
  [75, 2],
]) {
  const aim = table.aim(score, left);
  if (aim)
    say(
      "darts",
      score,
      { single: 1, double: 2, triple: 3 }[aim.target.ring],
      aim.target.number,
      aim.chance,
    );
}

const odds = orangeJuice.solve(
  { hitPoints: 5, attack: 1, defense: -1, evasion: 2 },
  { hitPoints: 4, attack: 2, evasion: -2 },
);
for (const figure of [odds.firstWins, odds.meanStrikes, odds.strikesDeviation])
  say("orange_juice", Math.trunc(figure * 1e9));

for (const open of [...yacht.CATEGORIES.map((category) => [category]), yacht.CATEGORIES]) {
  const { score, category, dice } = yacht.best([3, 5, 4], open);
  say("yacht", score, 1 << yacht.CATEGORIES.indexOf(category), dice[0], ...dice.slice(3));
}
