/** What the heap games' modules share, and do not export. */

import { constants } from "./abi.js";
import { Room, shared } from "./call.js";
import { integer, LastmoveError, type Integer, type Status } from "./errors.js";
import type { Analysis, GivenMove } from "./heaps.js";
import { conventionNumber, fields } from "./inputs.js";
import { callKept, type Kept } from "./kept.js";
import type { Raw } from "./memory.js";
import { player, type Convention } from "./play.js";

export function heapAnalysis(raw: Raw, convention: Convention): Analysis {
  return {
    winner: player(raw.winner),
    winningMove: raw.has_move ? raw.winning_move : null,
    grundy: convention === "normal" ? raw.grundy : null,
  };
}

export function chosen(move: GivenMove): Record<string, unknown> {
  const { heap, take, split } = fields("move", move, ["heap", "take", "split"]);
  return {
    chosen: {
      heap: integer("move.heap", heap),
      take: integer("move.take", take),
      split: integer("move.split", split ?? 0),
    },
  };
}

/** Whether an error is a refusal for one of these causes. */
export function refused(error: unknown, ...statuses: Status[]): error is LastmoveError {
  return error instanceof LastmoveError && statuses.includes(error.status);
}

/** Refuses a table of more heaps than its budget, before any memory or time goes into it. */
export function requireBudget(count: Integer, budget: bigint): void {
  if (integer("count", count) > budget)
    throw shared.refusal("UNFINISHED", `count=${count}, budget=${budget}`);
}

export function rangeBytes(most: Integer, convention: Convention): Uint8Array {
  const table = new Room(constants.RANGE_TABLE_SIZE);
  const inputs = { most, convention: conventionNumber(convention), table };
  return shared.call("range_table", inputs, () => `most=${most}`).table;
}

export function tableBytes(
  game: "octal" | "subtraction",
  state: Kept,
  workspace: Kept,
): Uint8Array {
  const { size } = callKept(`${game}_table_size`, { state, workspace });
  return callKept(`${game}_table`, { state, workspace, table: new Room(size) }).table;
}
