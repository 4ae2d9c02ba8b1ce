/** The three games as the page words them. Every rule comes from the library. */

import { doubling, range, stones } from "./lastmove/index.js";

/**
 * @typedef {{ low: bigint, high: bigint, winner: string }} Interval
 * @typedef {object} Turn
 * @property {import("./lastmove/index.js").Game<bigint>} position
 * @property {bigint} number What the players look at.
 * @property {string} state
 * @property {(move: bigint) => string} phrase
 * @property {(move: bigint) => Turn} play
 * @property {() => Interval[]} intervals
 */

/**
 * Joins neighbouring numbers that have the same winner.
 * @param {bigint} low
 * @param {bigint} high
 * @param {(number: bigint) => string} winnerAt
 */
function runs(low, high, winnerAt) {
  /** @type {Interval[]} */
  const found = [];
  for (let number = low; number <= high; number++) {
    const [last, winner] = [found.at(-1), winnerAt(number)];
    if (last?.winner === winner) last.high = number;
    else found.push({ low: number, high: number, winner });
  }
  return found;
}

/**
 * @param {doubling.Position} position
 * @returns {Turn}
 */
function doublingTurn(position) {
  return {
    position,
    number: position.x,
    state: `The number is ${position.x}, and the limit is ${position.limit}.`,
    phrase: (next) => `make ${next}`,
    play: (next) => doublingTurn(position.play(next)),
    intervals: () => doubling.intervals(position.limit).reverse(),
  };
}

/**
 * @param {stones.Position} position
 * @returns {Turn}
 */
function stonesTurn(position) {
  const { pile } = position;
  return {
    position,
    number: pile,
    state: `Stones left: ${pile}.`,
    phrase: (left) => `take ${pile - left}`,
    play: (left) => stonesTurn(position.play(left)),
    intervals: () => runs(pile > 11n ? pile - 11n : 0n, pile, stones.winner),
  };
}

/**
 * The numbers still unsaid are a heap, and in misère play taking the last one loses.
 * @param {bigint} count
 * @returns {Turn}
 */
function countingTurn(count) {
  const at = (/** @type {bigint} */ said) =>
    new range.Position(3, 31n - said, { convention: "misere" });
  return {
    position: at(count),
    number: count,
    state: `The count is ${count}.`,
    phrase: (take) => `count to ${count + take}`,
    play: (take) => countingTurn(count + take),
    intervals: () => runs(0n, 31n, (said) => at(said).analyze().winner),
  };
}

/** @type {Record<string, { rules: string, size: [string, string], fixed?: true, start: (size: bigint) => Turn }>} */
export const games = {
  doubling: {
    rules: "Double the number, or double it and add 1. Whoever must pass the limit loses.",
    size: ["Limit", "100"],
    start: (limit) => doublingTurn(new doubling.Position(limit)),
  },
  stones: {
    rules: "Take 1 or 3 stones. Whoever takes the last one wins.",
    size: ["Stones", "15"],
    start: (pile) => stonesTurn(new stones.Position(pile)),
  },
  counting: {
    rules: "Count on by 1, 2 or 3. Whoever says 31 loses.",
    size: ["Goal", "31"],
    fixed: true,
    start: () => countingTurn(0n),
  },
};
