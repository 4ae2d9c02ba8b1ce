import assert from "node:assert/strict";
import { test } from "node:test";

import {
  backgammonSafety,
  brueMarble,
  darts,
  kpk,
  matchmaking,
  orangeJuice,
  yacht,
} from "lastmove";

const ending = {
  strongSide: "white",
  toMove: "white",
  piece: "pawn",
  strongKing: "c6",
  pieceSquare: "c7",
  bareKing: "a7",
};
const player = {
  tripleHit: 40,
  tripleAdjacent: 0,
  doubleHit: 50,
  doubleAdjacent: 0,
  doubleToSingle: 0,
  singleHit: 100,
  singleAdjacent: 0,
  singleBullHit: 100,
  doubleBullHit: 0,
};

test("a refusal names its cause and the value", () => {
  for (const [ask, status, message] of [
    [
      () => backgammonSafety.safeMove([2, 256], 1),
      "OUT_OF_RANGE",
      /checkers\[1\] .* 0 to 10, not 256/,
    ],
    [() => backgammonSafety.safeMove([2, 2], 2), "OUT_OF_RANGE", /die .* 1 to 1, not 2/],
    [() => new brueMarble.Game([], 1), "OUT_OF_RANGE", /cells .* not 0/],
    [
      () => new brueMarble.Game([["right", "left"], ["up"]], 1),
      "LENGTH_MISMATCH",
      /board\[1\] has 1/,
    ],
    [
      () => new brueMarble.Game([["right", "west"]], 1),
      "OUT_OF_RANGE",
      /board\[0\]\[1\] .* not "west"/,
    ],
    [() => new brueMarble.Game([["right", "upLeft"]], 1), "OFF_GRID", /board\[0\]\[1\]="upLeft"/],
    [
      () => new brueMarble.Game([["right", "left"]], 1).score({ row: 1, column: 0 }),
      "OFF_GRID",
      /row=1, .* 1 by 2/,
    ],
    [() => new matchmaking.Lobby(5).arrive(3, 2), "OUT_OF_RANGE", /most .* 3 to 5, not 2/],
    [() => new kpk.Position({ ...ending, bareKing: "i9" }), "OFF_GRID", /bareKing .* not "i9"/],
    [() => new kpk.Position({ ...ending, bareKing: "b6" }), "KINGS_TOUCH", /bareKing="b6"/],
    [
      () => new kpk.Position({ ...ending, piece: "knight" }),
      "OUT_OF_RANGE",
      /piece .* not "knight"/,
    ],
    [
      () => new darts.Table({ ...player, doubleAdjacent: 26 }),
      "CHANCES_TOO_HIGH",
      /doubleAdjacent=26 twice/,
    ],
    [() => new darts.Table(player).aim(181, 1), "OUT_OF_RANGE", /score .* 1 to 180, not 181/],
    [
      () => orangeJuice.solve({ hitPoints: 1 }, { hitPoints: 1, evasion: -3 }),
      "OUT_OF_RANGE",
      /second.evasion .* not -3/,
    ],
    [() => yacht.best([1, 2, 7], ["ones"]), "OUT_OF_RANGE", /held\[2\] .* not 7/],
    [() => yacht.best([1, 2], ["ones"]), "LENGTH_MISMATCH", /3 dice, not 2/],
    [() => yacht.best([1, 2, 3], []), "EMPTY_SET", /open=\[\]/],
  ]) {
    assert.throws(ask, { status, message });
  }
  assert.throws(() => new darts.Table({ tripleHit: 40 }), {
    name: "TypeError",
    message: /tripleAdjacent/,
  });
});

test("moves give their UCI text, and what is absent is null", () => {
  assert.deepEqual(new kpk.Position(ending).bestMoves(), [
    { fromSquare: "c7", toSquare: "c8", promotion: "rook", uci: "c7c8r" },
  ]);
  assert.equal(
    new kpk.Position({ ...ending, toMove: "black", strongKing: "h1", bareKing: "b7" }).mate(),
    null,
  );
  assert.equal(new darts.Table(player).aim(169, 3), null);
  assert.equal(backgammonSafety.safeMove([2, 0], 1), null);
});

test("a refusal leaves the state", () => {
  const [game, lobby] = [new brueMarble.Game([["right", "left"]], 3), new matchmaking.Lobby(2)];
  game.add(1, { row: 0, column: 1 }, 7);
  lobby.arrive(2, 2);
  assert.throws(() => game.add(4, { row: 0, column: 0 }, 1), /turn .* 1 to 3, not 4/);
  assert.throws(() => lobby.arrive(1, 3), /most/);
  assert.equal(game.score({ row: 0, column: 0 }), 7n);
  assert.deepEqual(lobby.arrive(1, 2), { number: 2, group: [1, 2] });
  assert.throws(() => lobby.arrive(1, 1), { status: "CAPACITY_REACHED", message: /capacity=2/ });
});

test("the largest inputs", () => {
  const last = backgammonSafety.MAX_POINT;
  const track = new Uint8Array(last + 1);
  track[0] = track[last] = 1;
  assert.deepEqual(backgammonSafety.safeMove(track, last), { fromPoint: 0, toPoint: last });
  const game = new brueMarble.Game(
    Array(1000).fill([...Array(999).fill("right"), "left"]),
    brueMarble.MAX_TURNS,
  );
  game.add(999, { row: 999, column: 999 }, 5);
  assert.equal(game.score({ row: 999, column: 0 }), 5n);
  assert.deepEqual(
    new matchmaking.Lobby(matchmaking.MAX_PLAYERS).arrive(1, matchmaking.MAX_PLAYERS).group,
    [1],
  );
  const giant = { hitPoints: orangeJuice.MAX_HIT_POINTS };
  assert.ok(Math.abs(orangeJuice.solve(giant, giant).firstWins - 0.55) < 0.05);
});
