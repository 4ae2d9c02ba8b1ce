/**
 * Subtraction games: a move takes one of a set of amounts, which may come in any order and repeat.
 *
 * A search for the period takes at most 64 distinct moves of at most 65,535; a tabulation takes any
 * below 2^32. A budget counts the values computed, replayed ones included, and is 2^30 by default.
 * When it is spent the call throws "UNFINISHED", and a `Search` or `Tabulation` keeps its progress.
 */

import { Instance, Scratch, shared, type Export } from "./call.js";
import { integer, U64_MAX, type Integer } from "./errors.js";
import { checked, refused, tableBytes } from "./heap-calls.js";
import { Table, type Period } from "./heaps.js";
import type { Block, Raw } from "./memory.js";
import { conventionNumber, type Convention } from "./play.js";

const BUDGET = 2 ** 30;

export interface Options {
  convention?: Convention;
  /** The most values that the search for a period computes. */
  budget?: Integer;
}

/** The periods of a game. In misère play the values are the outcomes, so they are equal. */
export interface Periods {
  values: Period;
  outcomes: Period;
}

/** How far a tabulation has got. */
export interface Progress {
  /** The values computed: those of the heaps below this. */
  computed: bigint;
  remaining: bigint;
  /** The sum of the values computed. In misère play it counts the wins. */
  sum: bigint;
}

function listed(moves: Iterable<Integer>): number[] {
  const amounts = [...moves].map((move, i) => Number(integer(`moves[${i}]`, move, 0, 2 ** 32 - 1)));
  if (amounts.includes(0)) throw shared.refusal("ZERO_MOVE", `moves[${amounts.indexOf(0)}]=0`);
  return amounts;
}

function largestOf(amounts: number[]): number {
  return amounts.reduce((a, b) => Math.max(a, b), 0);
}

function tableLength(moves: number, heaps: bigint): number {
  return shared.call("subtraction_workspace_len", { moves, heaps }).len;
}

function windowLength(amounts: number[]): number {
  return shared.call("subtraction_window_workspace_len", {
    moves: amounts.length,
    largest: largestOf(amounts),
  }).len;
}

/** A table being computed. `first`, `window`, `Search.whole` and `Search.window` start one. */
export class Tabulation {
  readonly #instance = new Instance();
  readonly #state = this.#instance.reserve("subtraction_tabulation");
  readonly #workspace: Block;
  /** Only a table of the first heaps grows, by a width that depends on this. */
  #moveCount: number | null = null;

  /** @internal */
  constructor(start: Export, length: number, inputs: Record<string, unknown>) {
    this.#workspace = this.#instance.reserve("uint8_t", length);
    this.#instance.call(start, { ...inputs, workspace: this.#workspace, state: this.#state });
  }

  /** Starts on the first `count` heaps. */
  static first(
    moves: Iterable<Integer>,
    count: Integer,
    convention: Convention = "normal",
  ): Tabulation {
    const inputs = {
      moves: listed(moves),
      convention: conventionNumber(convention),
      heaps: integer("count", count),
    };
    const tabulation = new Tabulation(
      "subtraction_first_init",
      tableLength(inputs.moves.length, inputs.heaps),
      inputs,
    );
    tabulation.#moveCount = inputs.moves.length;
    return tabulation;
  }

  /** Starts on one heap and its options. It computes every earlier heap, and forgets them. */
  static window(
    moves: Iterable<Integer>,
    heap: Integer,
    convention: Convention = "normal",
  ): Tabulation {
    const inputs = { moves: listed(moves), convention: conventionNumber(convention), heap };
    return new Tabulation("subtraction_sweep_init", windowLength(inputs.moves), inputs);
  }

  get progress(): Progress {
    const { totals } = this.#instance.call("subtraction_progress", { state: this.#state });
    return {
      computed: totals.computed,
      remaining: totals.remaining,
      sum: (totals.sum_high << 64n) | totals.sum_low,
    };
  }

  /** Makes `heap` the goal of `run`. A window that has passed it starts again from 0. */
  aim(heap: Integer): void {
    if (this.#moveCount !== null) {
      const length = tableLength(this.#moveCount, integer("heap", heap, 0, U64_MAX - 1n) + 1n);
      if (length > this.#workspace.length) this.#instance.extend(this.#workspace, length);
    }
    this.#instance.call("subtraction_aim", { state: this.#state, heap });
  }

  /** Goes on to the goal, computing at most `budget` more values. */
  run(budget: Integer = BUDGET): void {
    this.#instance.call("subtraction_run", {
      state: this.#state,
      workspace: this.#workspace,
      budget,
    });
  }

  /** The values so far or, of a window, the last heap computed and its options. */
  table(): Table {
    return new Table(tableBytes("subtraction", this.#instance, this.#state, this.#workspace));
  }
}

/** A search for the period of the Grundy values or, in misère play, of the outcomes. */
export class Search {
  readonly #instance = new Instance();
  readonly #state = this.#instance.reserve("subtraction_search");
  readonly #workspace: Block;
  readonly #moves: number[];

  constructor(moves: Iterable<Integer>, convention: Convention = "normal") {
    const amounts = listed(moves);
    const largest = largestOf(amounts);
    this.#moves = [...new Set(amounts)];
    const inputs = { moves: this.#moves, convention: conventionNumber(convention) };
    // The moves are checked before the workspace, so a refused one costs no memory.
    try {
      this.#instance.call("subtraction_search_init", { ...inputs, workspace: new Scratch(0) });
    } catch (error) {
      if (!refused(error, "WORKSPACE_TOO_SMALL", "MOVE_TOO_LARGE", "TOO_MANY_MOVES")) throw error;
      if (error.status === "MOVE_TOO_LARGE")
        throw shared.refusal(error.status, `moves[${amounts.indexOf(largest)}]=${largest}`);
      if (error.status === "TOO_MANY_MOVES")
        throw shared.refusal(error.status, `${this.#moves.length} distinct moves`);
    }
    this.#workspace = this.#instance.reserve(
      "uint8_t",
      shared.call("subtraction_search_workspace_len", { largest }).len,
    );
    this.#ask("subtraction_search_init", inputs);
  }

  #ask(name: Export, more: Record<string, unknown> = {}): Raw {
    return this.#instance.call(name, { state: this.#state, workspace: this.#workspace, ...more });
  }

  /** The search, to be copied into the instance of a tabulation. */
  #copy(): Record<string, unknown> {
    return {
      search: this.#instance.items(this.#state)[0],
      searched: this.#instance.bytes(this.#workspace),
    };
  }

  /** The search has computed the heaps below this. */
  get computed(): bigint {
    return this.#ask("subtraction_search_computed").values;
  }

  /** The period, computing at most `budget` more values. */
  prove(budget: Integer = BUDGET): Period {
    return this.#ask("subtraction_search_prove", { budget }).period;
  }

  /** Turns to the heaps already reached, so that `prove` finds any proof that they hold. */
  lookBack(): void {
    this.#ask("subtraction_search_look_back");
  }

  /** The period of wins and losses in normal play, from a finished search in either convention. */
  normalOutcomePeriod(): Period {
    this.prove(0);
    return this.#ask("subtraction_normal_outcome_period").period;
  }

  /** Starts the table of every heap, from a finished search. */
  whole(): Tabulation {
    const { preperiod, period } = this.prove(0);
    return new Tabulation(
      "subtraction_whole_init",
      tableLength(this.#moves.length, preperiod + period),
      this.#copy(),
    );
  }

  /** Starts the table of any one heap and its options, from a finished search. */
  window(heap: Integer): Tabulation {
    this.prove(0);
    return new Tabulation("subtraction_window_init", windowLength(this.#moves), {
      ...this.#copy(),
      heap,
    });
  }
}

function finished(tabulation: Tabulation): Table {
  tabulation.run(U64_MAX);
  return tabulation.table();
}

/** The periods of the values and of the outcomes. */
export function periods(moves: Iterable<Integer>, options: Options = {}): Periods {
  const { convention, budget } = checked(options);
  const search = new Search(moves, convention);
  const values = search.prove(budget);
  return {
    values,
    outcomes: convention === "misere" ? { ...values } : search.normalOutcomePeriod(),
  };
}

/** The table of every heap, a byte for each in the preperiod and a period. */
export function solve(moves: Iterable<Integer>, options: Options = {}): Table {
  const { convention, budget } = checked(options);
  const search = new Search(moves, convention);
  search.prove(budget);
  return finished(search.whole());
}

/**
 * The table of one heap and its options, in memory that grows only with the largest move. A heap
 * below the budget is answered for any moves. A larger one needs the period.
 */
export function window(moves: Iterable<Integer>, heap: Integer, options: Options = {}): Table {
  const { convention, budget = BUDGET } = checked(options);
  const amounts = listed(moves);
  const near = integer("heap", heap) < integer("budget", budget);
  try {
    const search = new Search(amounts, convention);
    search.prove(near ? heap : budget);
    return finished(search.window(heap));
  } catch (error) {
    if (!(near && refused(error, "UNFINISHED", "TOO_MANY_MOVES", "MOVE_TOO_LARGE"))) throw error;
    return finished(Tabulation.window(amounts, heap, convention));
  }
}

/** The table of the first `count` heaps, with no period. */
export function tabulate(
  moves: Iterable<Integer>,
  count: Integer,
  convention: Convention = "normal",
): Table {
  return finished(Tabulation.first(moves, count, convention));
}
