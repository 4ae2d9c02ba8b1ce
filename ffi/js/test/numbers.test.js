import assert from "node:assert/strict";
import { test } from "node:test";

import { euclid, fibonacciNim, growth, multiply, Opponent, stamps, wythoff } from "lastmove";

test("an overshoot has no number, and ends the game", () => {
  const position = new growth.Position(125, 10, 12, "wins");
  assert.deepEqual(position.analyze(), {
    winner: "first",
    digit: 6n,
    next: null,
    plies: 1n,
    overshoots: true,
  });
  const end = position.play(6);
  assert.equal(end.x, null);
  assert.deepEqual(end.analyze(), {
    winner: "second",
    digit: null,
    next: null,
    plies: 0n,
    overshoots: false,
  });
  assert.equal(end.choose(new Opponent()), null);
});

test("a lost position has no winning move", () => {
  for (const lost of [
    new multiply.Position(17),
    fibonacciNim.Position.start(89),
    new wythoff.Position(3, 5),
    new euclid.Position(0, 4),
  ]) {
    assert.deepEqual(lost.analyze(), { winner: "second", winningMove: null });
  }
});

test("an error names its cause and the value", () => {
  assert.throws(() => new growth.Position(5, 2, 6), { status: "PAST_LIMIT", message: /x=6/ });
  assert.throws(() => new growth.Position(5, 2, 1, "draws"), /one of loses, wins, not "draws"/);
  assert.throws(() => new growth.Position(5, 2, null), { status: "OUT_OF_RANGE" });
  assert.throws(() => new growth.Position(50, 2).play(7), {
    status: "ILLEGAL_MOVE",
    message: /move=7 in limit=50/,
  });
  assert.throws(() => new multiply.Position(5, 1), {
    status: "MULTIPLIER_TOO_SMALL",
    message: /most=1/,
  });
  assert.throws(() => fibonacciNim.Position.start(9).play(9), {
    status: "ILLEGAL_MOVE",
    message: /move=9/,
  });
  assert.throws(() => new euclid.Position(25, 7).play([12, 7]), {
    status: "ILLEGAL_MOVE",
    message: /\[12, 7\]/,
  });
  assert.throws(() => new wythoff.Position(2, 2).play([1, -1]), /move\[1\] must be from 0/);
  for (const move of [1, null, [1], [1, 1, 1], "11"])
    assert.throws(() => new wythoff.Position(2, 2).isLegal(move), TypeError);
});

test("a refused set names the stamp and the limit", () => {
  for (const Search of [stamps.GapSearch, stamps.TermsSearch]) {
    assert.throws(() => new Search([1, 0], 5), /stamps\[1\] must be from 1 to 1000000, not 0/);
    assert.throws(() => new Search([1_000_001], 5), /stamps\[0\] .* not 1000001/);
    assert.throws(() => new Search(Array(10_001).fill(1), 5), /stamps .* 10000 items, not 10001/);
    assert.throws(() => new Search([], 5), { status: "EMPTY_SET" });
    assert.throws(() => new Search(3, 5), TypeError);
  }
  assert.throws(() => new stamps.GapSearch([1], 2 ** 32), /most must be from 0 to 4294967295/);
});

test("searches keep their own progress, even after a refusal", () => {
  const [gap, terms] = [
    new stamps.GapSearch(new Set([1, 3n]), 5),
    new stamps.TermsSearch([1, 3], 14),
  ];
  for (const search of [gap, terms]) {
    assert.throws(() => search.run({ budget: 2 }), { status: "UNFINISHED" });
    assert.throws(() => search.run({ budget: -1 }), /budget must be/);
    assert.equal(search.computed, 2n);
  }
  assert.deepEqual(gap.run(), { total: 14n, winner: "first" });
  assert.deepEqual(terms.run(), { counts: [2n, 4n], count: 6n });
  assert.equal(new stamps.TermsSearch([4, 6], 7).run(), null);
});

test("the largest sets, stamps and totals are answered", () => {
  assert.equal(new stamps.GapSearch(Array(10_000).fill(1), 7).run().total, 8n);
  const top = 2n ** 64n - 1n;
  assert.deepEqual(new stamps.TermsSearch([1_000_000, 1], top).run().counts, [
    top / 1_000_000n,
    top % 1_000_000n,
  ]);
});
