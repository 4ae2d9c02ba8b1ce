import assert from "node:assert/strict";
import { test } from "node:test";

import { doubling, LastmoveError, Opponent, stones } from "lastmove";

test("64-bit values are BigInts, right up to 2^64 - 1", () => {
  const top = 2n ** 64n - 1n;
  assert.deepEqual(new doubling.Position(top, top / 2n).analyze(), {
    winner: "first",
    next: top - 1n,
    plies: 1n,
  });
  assert.deepEqual(new stones.Position(0).analyze(), { winner: "second", next: null, plies: 0n });
});

test("unsafe and out-of-range numbers are refused", () => {
  for (const value of [-1, -1n, 2n ** 64n, 2 ** 53, 1.5, NaN, Infinity]) {
    const refusal = (error) =>
      error instanceof LastmoveError && error.message.endsWith(`not ${value}`);
    assert.throws(() => doubling.winner(value), refusal);
    assert.throws(() => stones.winners([1, value]), refusal);
  }
  for (const value of ["5", null, undefined, true, [5]])
    assert.throws(() => doubling.winner(value), TypeError);
});

test("an error names its cause and the value", () => {
  assert.throws(() => new doubling.Position(5, 6), {
    status: "PAST_LIMIT",
    message: /limit=5, x=6/,
  });
  assert.throws(() => doubling.winners([3, 0n]), /limits\[1\]=0/);
  assert.throws(() => new stones.Position(5).play(3), { status: "ILLEGAL_MOVE" });
  assert.throws(() => new Opponent(101), /from 0 to 100, not 101/);
});

test("a batch takes any iterable, and may outgrow the memory", () => {
  assert.deepEqual(doubling.winners(new Set([1, 5n])), ["second", "first"]);
  assert.deepEqual(stones.winners([]), []);
  const limits = BigUint64Array.from({ length: 500_001 }, (_, i) => BigInt(i)).subarray(1);
  assert.equal(
    doubling
      .winners(limits)
      .slice(0, 1000)
      .filter((winner) => winner === "first").length,
    659,
  );
});
