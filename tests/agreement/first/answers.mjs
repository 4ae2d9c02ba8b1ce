import { doubling, Opponent, stones } from "lastmove";

import { say } from "../say.mjs";

const opponent = new Opponent(40, 2026);
for (const number of [25, 26, 123456789123456789n, 2n ** 64n - 1n]) {
  const position = new doubling.Position(number, 2);
  const { next, plies } = position.analyze();
  const details = [
    position.line().at(-1),
    doubling.intervals(number)[0].low,
    [...position.moves()].length,
  ];
  say("doubling", doubling.winner(number), next, plies, ...details, position.choose(opponent));

  const pile = new stones.Position(number);
  const taken = pile.analyze();
  say(
    "stones",
    stones.winner(number),
    taken.next,
    taken.plies,
    pile.fewestTurns(),
    pile.choose(opponent),
  );
}

try {
  doubling.winner(0);
} catch (error) {
  say("doubling", error.status);
}
