import assert from "node:assert/strict";
import { test } from "node:test";

import {
  crazyTime,
  divisorDuel,
  dominion,
  halliGalli,
  noThanks,
  sakuraDuel,
  terraforming,
} from "lastmove";

const lime = { fruit: "lime", pieces: 5 };
const point = (points) => ({ kind: "point", points });
const act = (actions, draws) => ({ kind: "act", actions, draws });

function refuses(status, message, ask) {
  assert.throws(ask, (error) => error.status === status && error.message.includes(message));
}

test("a value out of range is named, with its limit", () => {
  const cases = {
    "cards[1] must be from 3 to 35, not 36": () => noThanks.score([3, 36]),
    "cards[1].pieces must be from 1 to 5, not 6": () =>
      halliGalli.bell([lime, { fruit: "plum", pieces: 6 }]),
    "cards[0].fruit must be one of strawberry, banana, lime, plum": () =>
      halliGalli.bell([{ pieces: 1 }]),
    "cards must have at most 100000 items, not 100001": () =>
      halliGalli.bell(Array(100_001).fill(lime)),
    'deck[0].kind must be one of point, act, not "curse"': () =>
      dominion.buy([{ kind: "curse" }], [point(1)]),
    "shop[0].draws must be from 0 to 1000000, not -1": () => dominion.buy([point(1)], [act(0, -1)]),
    "life must be from 1 to 5000, not 0": () => sakuraDuel.survive(1, 0, [{ aura: 1 }]),
    "attacks[0].aura must be from 0 to 1000000000, not -1": () =>
      sakuraDuel.survive(1, 1, [{ aura: -1, life: 1 }]),
    "attacks[1] must have an aura or a life side": () =>
      sakuraDuel.survive(1, 1, [{ aura: 0 }, {}]),
    "numbers.length must be from 2 to 100000, not 0": () => divisorDuel.scores([]),
    "prices.point must be from 1 to 100000, not 0": () =>
      new terraforming.Corporation(1, 1, { upgrade: 1, point: 0 }),
  };
  for (const [message, ask] of Object.entries(cases)) refuses("OUT_OF_RANGE", message, ask);
});

test("repeats, empty lists and other types are named", () => {
  refuses("DUPLICATE", "cards[0] and cards[2] are both 7", () => noThanks.score([7, 8, 7n]));
  refuses("DUPLICATE", "numbers[1] and numbers[2] are both 4", () => divisorDuel.scores([1, 4, 4]));
  refuses("EMPTY_SET", "shop=[]", () => dominion.buy([point(1)], []));
  refuses("EMPTY_SET", "attacks=[]", () => sakuraDuel.survive(1, 1, []));
  assert.throws(() => noThanks.score("345"), TypeError);
  assert.throws(() => halliGalli.bell(lime), TypeError);
  assert.throws(() => dominion.buy([act(1)], [point(1)]), {
    name: "TypeError",
    message: /deck\[0\]\.draws/,
  });
});

test("games are apart, and outlast a refusal", () => {
  const [game, other] = [new crazyTime.Game(), new crazyTime.Game()];
  game.play({ kind: "hourglass", hour: 6 });
  refuses("OUT_OF_RANGE", "card.hour must be from 1 to 12, not 13", () =>
    game.play({ kind: "hourglass", hour: 13 }),
  );
  assert.deepEqual(game.play({ kind: "watch", hour: 12n }), { hour: 12, slap: true });
  assert.deepEqual(other.play({ kind: "watch", hour: 12 }), { hour: 1, slap: false });
});

test("a damage of 0 is a side, and a lost duel is null", () => {
  assert.deepEqual(sakuraDuel.survive(0, 1, [{ life: 0 }, { aura: 0n, life: 1 }]), {
    aura: 0,
    life: 1,
    sides: ["life", "aura"],
  });
  assert.equal(sakuraDuel.survive(0, 1, [{ life: 1 }]), null);
});

test("turns are a BigInt", () => {
  assert.deepEqual(new terraforming.Corporation(1n, 1, { upgrade: 2n, point: 10 }).reach(3), {
    turns: 9n,
    upgrades: 5,
  });
});

test("the largest inputs come from any iterable", () => {
  assert.equal(halliGalli.bell(Array(halliGalli.MAX_CARDS).fill(lime).values()), false);
  const deck = Array(dominion.MAX_CARDS).fill(point(dominion.MAX_POINTS)).values();
  assert.deepEqual(dominion.buy(deck, new Set([point(1), act(0, dominion.MAX_DRAWS)])), {
    card: 1,
    score: 2e9,
  });
  assert.equal(sakuraDuel.survive(1, 5000, Array(5000).fill({ aura: 1, life: 1 })).life, 1);
  const scores = divisorDuel.scores(
    Uint32Array.from({ length: divisorDuel.MAX_PLAYERS }, (_, i) => 10 * (i + 1)),
  );
  assert.deepEqual([scores[0], scores.at(-1)], [99_999, -35]);
});
