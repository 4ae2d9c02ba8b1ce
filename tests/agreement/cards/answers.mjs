import {
  crazyTime,
  divisorDuel,
  dominion,
  halliGalli,
  noThanks,
  sakuraDuel,
  terraforming,
} from "lastmove";

import { say } from "../say.mjs";

const hand = [30, 9, 8, 35, 3, 29];
const table = [
  ["lime", 1],
  ["plum", 4],
  ["lime", 4],
  ["lime", 5],
  ["banana", 1],
  ["strawberry", 5],
].map(([fruit, pieces]) => ({ fruit, pieces }));
for (let count = 0; count <= 6; count++) {
  say("no_thanks", noThanks.score(hand.slice(0, count)));
  say("halli_galli", halliGalli.bell(table.slice(0, count)));
}

const game = new crazyTime.Game();
for (const [kind, hour] of [
  ["hourglass", 6],
  ["watch", 12],
  ["hourglass", 11],
  ["clock", 10],
  ["clock", 4],
]) {
  const call = game.play({ kind, hour });
  say("crazy_time", call.hour, call.slap);
}

const point = (points) => ({ kind: "point", points });
const act = (actions, draws) => ({ kind: "act", actions, draws });
const deck = [point(6), point(3), point(2), act(0, 2)];
for (let count = 1; count <= 4; count++) {
  const { card, score } = dominion.buy(deck.slice(0, count), [point(1), point(8), act(1, 3)]);
  say("dominion", card, score);
}

const attacks = [{ aura: 1, life: 2 }, { aura: 4, life: 9 }, { life: 1 }, { aura: 2, life: null }];
for (const aura of [3, 4, 9]) {
  const defence = sakuraDuel.survive(aura, 5, attacks);
  if (defence) {
    say("sakura_duel", defence.aura, defence.life);
    for (const side of defence.sides) say("sakura_duel", side === "life");
  } else {
    say("sakura_duel");
  }
}

for (const score of divisorDuel.scores([10, 5, 7, 60, 1])) say("divisor_duel", score);

for (const rating of [1, 30, 100_000]) {
  const { turns, upgrades } = new terraforming.Corporation(7, 2, { upgrade: 11, point: 40 }).reach(
    rating,
  );
  say("terraforming", turns, upgrades);
}
