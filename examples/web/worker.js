/** Computes Grundy values off the page's thread. The question is in this script's address. */

import { LastmoveError, octal, subtraction } from "./lastmove/index.js";
import { explain, wholeNumber } from "./page.js";

const MOST_HEAPS = 100_000;
const MOST_MOVES = 1000;

/** @param {string} text Numbers and ranges between commas, such as 1,3-5. */
function parseSet(text) {
  const moves = [];
  for (const item of text.split(",")) {
    const ends = item.split("-").map(wholeNumber);
    const [low, high = low] = ends;
    if (ends.length > 2 || high < low) throw new Error(`"${item}" is not a rising range`);
    for (let move = low; move <= high; move++) {
      if (moves.push(move) > MOST_MOVES)
        throw new Error(`this page takes at most ${MOST_MOVES} moves`);
    }
  }
  return moves;
}

/** @param {() => { preperiod: bigint, period: bigint } | null} search */
function describePeriod(search) {
  try {
    const repeat = search();
    if (repeat) return `The period is ${repeat.period}, from heap ${repeat.preperiod} on.`;
  } catch (error) {
    if (!(error instanceof LastmoveError)) throw error;
  }
  return "A short search proved no period.";
}

try {
  const question = new URL(location.href).searchParams;
  const rule = (question.get("rule") ?? "").trim();
  const count = Number(wholeNumber(question.get("count") ?? ""));
  if (count < 1 || count > MOST_HEAPS) throw new Error(`plot from 1 to ${MOST_HEAPS} heaps`);

  const moves = rule.includes(".") ? null : parseSet(rule);
  const table = moves ? subtraction.tabulate(moves, count) : octal.tabulate(rule, count);
  const values = Uint32Array.from({ length: count }, (_, heap) => Number(table.grundy(heap)));
  postMessage({ values, period: null });
  const period = describePeriod(() =>
    moves
      ? subtraction.periods(moves, { budget: 20_000_000 }).values
      : octal.solve(rule, { budget: 20_000 }).period,
  );
  postMessage({ values, period });
} catch (error) {
  postMessage({ error: explain(error) });
}
