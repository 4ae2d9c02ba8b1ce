/** What the heap games' modules share, and do not export. */

import { Room, shared, type Instance } from "./call.js";
import { describe, LastmoveError, type Integer, type Status } from "./errors.js";
import type { Analysis, GivenMove } from "./heaps.js";
import type { Block, Raw } from "./memory.js";
import { constants } from "./abi.js";
import { conventionNumber, player, type Convention } from "./play.js";

export function heapAnalysis(raw: Raw, convention: Convention): Analysis {
  return {
    winner: player(raw.winner),
    winningMove: raw.has_move ? raw.winning_move : null,
    grundy: convention === "normal" ? raw.grundy : null,
  };
}

/** Every field is named, so that a missing one is refused rather than taken as 0. */
export function chosen(move: GivenMove): Record<string, unknown> {
  return { chosen: { heap: move.heap, take: move.take, split: move.split ?? 0 } };
}

/** Whether an error is a refusal for one of these causes. */
export function refused(error: unknown, ...statuses: Status[]): error is LastmoveError {
  return error instanceof LastmoveError && statuses.includes(error.status);
}

/** A budget or a convention in the place of the options would otherwise be ignored. */
export function checked<Options>(options: Options): Options {
  if (typeof options !== "object" || options === null)
    throw new TypeError(`options must be an object, not ${describe(options)}`);
  return options;
}

export function rangeBytes(most: Integer, convention: Convention): Uint8Array {
  return shared.call("range_table", {
    most,
    convention: conventionNumber(convention),
    table: new Room(constants.RANGE_TABLE_SIZE),
  }).table;
}

export function tableBytes(
  game: "octal" | "subtraction",
  instance: Instance,
  state: Block,
  workspace: Block,
): Uint8Array {
  const { size } = instance.call(`${game}_table_size`, { state, workspace });
  return instance.call(`${game}_table`, { state, workspace, table: new Room(size) }).table;
}
