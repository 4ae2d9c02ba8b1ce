/**
 * The number game, or postage-stamp problem. Two players take turns writing 1, 2, 3, ... as a sum of
 * at most `most` stamps, repeats allowed. The first total that cannot be made, the gap, loses for
 * its owner. A set has up to 10,000 stamps in any order, each from 1 to 1,000,000.
 */

import { constants } from "./abi.js";
import { Instance, Room } from "./call.js";
import { integer, type Integer } from "./errors.js";
import type { Block, Raw } from "./memory.js";
import { player, type Player } from "./play.js";

const MAX_STAMP = constants.STAMPS_MAX_STAMP;
const MAX_STAMPS = constants.STAMPS_MAX_STAMPS;

const BUDGET = 100_000_000;

/** How the game ends. */
export interface Gap {
  /** The first total that cannot be made. */
  total: bigint;
  /** The first player has the odd totals, and so wins if the gap is even. */
  winner: Player;
}

/** A sum with the fewest terms. */
export interface Terms {
  /** How many of each stamp, in the order given. */
  counts: bigint[];
  /** How many terms in all. */
  count: bigint;
}

class Search extends Instance {
  readonly state: Block;
  readonly stamps: Block;
  readonly workspace: Block;

  constructor(
    name: "stamps_gap" | "stamps_terms",
    given: Iterable<Integer>,
    goal: Record<string, Integer>,
  ) {
    super();
    if (typeof given?.[Symbol.iterator] !== "function")
      throw new TypeError("stamps must be an array or another iterable");
    const stamps = Array.from(given, (stamp, i) =>
      Number(integer(`stamps[${i}]`, stamp, 1, MAX_STAMP)),
    );
    integer("the number of stamps", stamps.length, 0, MAX_STAMPS);
    this.state = this.reserve(`${name}_search`);
    this.call(`${name}_init`, { stamps, ...goal, state: this.state });
    this.stamps = this.store("stamps", "uint32_t", stamps);
    const { len } = this.call(`${name}_workspace_len`, {
      count: stamps.length,
      largest: Math.max(...stamps),
    });
    this.workspace = this.reserve("uint32_t", len);
  }

  ask(
    name: `stamps_${"gap" | "terms"}${"" | "_computed"}`,
    more: Record<string, unknown> = {},
  ): Raw {
    return this.call(name, {
      state: this.state,
      stamps: this.stamps,
      workspace: this.workspace,
      ...more,
    });
  }
}

/** A search for the gap. */
export class GapSearch {
  readonly #search: Search;

  constructor(stamps: Iterable<Integer>, most: Integer) {
    this.#search = new Search("stamps_gap", stamps, { most });
  }

  /** How many totals have been tried. While the search is unfinished, the gap is above this. */
  get computed(): bigint {
    return this.#search.ask("stamps_gap_computed").totals;
  }

  /**
   * Tries at most `budget` more totals (100,000,000 by default), each in time linear in the number
   * of stamps. After an error whose status is "UNFINISHED", call it again to go on.
   */
  run(budget: Integer = BUDGET): Gap {
    const { gap, winner } = this.#search.ask("stamps_gap", { budget });
    return { total: gap, winner: player(winner) };
  }
}

/** A search for the fewest stamps that add up to a total, however many it takes. */
export class TermsSearch {
  readonly #search: Search;

  constructor(stamps: Iterable<Integer>, total: Integer) {
    this.#search = new Search("stamps_terms", stamps, { total });
  }

  /** How many values have been computed. */
  get computed(): bigint {
    return this.#search.ask("stamps_terms_computed").values;
  }

  /** The sum, or null if it is proved that none exists. The budget is as in `GapSearch.run`. */
  run(budget: Integer = BUDGET): Terms | null {
    const { counts, made } = this.#search.ask("stamps_terms", {
      budget,
      counts: new Room(this.#search.stamps.length),
    });
    return made
      ? { counts, count: counts.reduce((sum: bigint, copies: bigint) => sum + copies) }
      : null;
  }
}
