/** What the take-away games share: moves, tables of solved games, and sums of their heaps. */

import { structs } from "./abi.js";
import { Instance, Room, shared, type Export } from "./call.js";
import { describe, integer, U64_MAX, type Integer } from "./errors.js";
import { chosen, heapAnalysis, rangeBytes, refused } from "./heap-calls.js";
import { sizeOf, type Block, type Raw } from "./memory.js";
import { Game, player, type Convention, type Player } from "./play.js";

/** A move in a heap game. Moves are listed in the order of these fields. */
export interface Move {
  /** The index of the heap, from 0. */
  heap: bigint;
  take: bigint;
  /** The smaller part if the rest is split in two, otherwise 0. */
  split: bigint;
}

/** A move as it may be given. */
export interface GivenMove {
  heap: Integer;
  take: Integer;
  split?: Integer;
}

/** Who wins a position of heaps, and how. */
export interface Analysis {
  winner: Player;
  /** The first move that wins, if any does. */
  winningMove: Move | null;
  /** The value of the whole position, or null in misère play. */
  grundy: bigint | null;
}

/** A proved repetition: f(n + period) = f(n) for all n >= preperiod. Both are the least such. */
export interface Period {
  preperiod: bigint;
  period: bigint;
}

/** A heap of some game: see `Table.heap`. */
export interface Heap {
  readonly table: Table;
  readonly size: bigint;
}

/** The instance in which a table lives, so that a question need not copy it. */
class Home extends Instance {
  readonly table: Block;

  constructor(bytes: Uint8Array) {
    super();
    this.table = this.store("bytes", "uint8_t", bytes);
  }

  /** Calls a `sum` export. Each table that lives elsewhere is copied in once, for this call. */
  sum(verb: string, heaps: readonly Heap[], more: Record<string, unknown>): Raw {
    const top = this.top;
    try {
      const blocks = new Map<Home, Block>([[this, this.table]]);
      for (const home of heaps.map(homeOf)) {
        if (!blocks.has(home))
          blocks.set(home, this.store("table", "uint8_t", home.bytes(home.table)));
      }
      const array = this.store(
        "heaps",
        "heap",
        heaps.map(({ size }) => ({ size })),
      );
      const view = new DataView(this.bytes(array).buffer, array.address);
      const [, , [, , pointerAt], [, , lengthAt]] = structs.heap;
      heaps.forEach((heap, i) => {
        const { address, length } = blocks.get(homeOf(heap))!;
        view.setUint32(i * sizeOf("heap") + pointerAt, address, true);
        view.setUint32(i * sizeOf("heap") + lengthAt, length, true);
      });
      return this.call(`sum_${verb}` as Export, { heaps: array, ...more });
    } finally {
      this.top = top;
    }
  }
}

/** Set by Table, which alone can read its private field. */
let homeOf: (heap: Heap) => Home;

/**
 * A solved game, from `range`, `subtraction` or `octal`. It answers the heaps that it holds and, once
 * its period is proved, all that repeat them. Any other heap is refused as "UNFINISHED".
 */
export class Table {
  static #nim: Table | undefined;
  static {
    homeOf = ({ table }) => table.#home;
  }

  readonly #home: Home;
  /** The period of the Grundy values or of the misère outcomes, if it is proved. */
  readonly period: Period | null = null;
  /** The convention that the table was solved for. */
  readonly convention: Convention = "normal";

  /** Nim in normal play. */
  static get NIM(): Table {
    return (Table.#nim ??= new Table(rangeBytes(U64_MAX, "normal")));
  }

  /** Opens a copy of what `toBytes` gave, in any language. Only its shape is checked. */
  constructor(bytes: Uint8Array) {
    this.#home = new Home(bytes);
    try {
      this.period = this.#home.call("table_period", { table: this.#home.table }).period;
    } catch (error) {
      if (refused(error, "BAD_TABLE"))
        throw shared.refusal("BAD_TABLE", `${this.#home.table.length} bytes, ${describe(bytes)}`);
      if (!refused(error, "UNFINISHED")) throw error;
    }
    try {
      this.grundy(0);
    } catch (error) {
      if (refused(error, "MISERE_SUM")) this.convention = "misere";
      else if (!refused(error, "UNFINISHED")) throw error;
    }
  }

  /** The table as bytes, which are the same on every target. */
  toBytes(): Uint8Array {
    return this.#home.bytes(this.#home.table).slice();
  }

  /** The Grundy value of a heap, in constant time. A misère table has none. */
  grundy(heap: Integer): bigint {
    return this.#home.call("table_grundy", { table: this.#home.table, heap }).grundy;
  }

  /** Who wins a lone heap. */
  winner(heap: Integer): Player {
    return player(this.#home.call("table_winner", { table: this.#home.table, heap }).winner);
  }

  /** A heap of this game, to put in a `Sum`. */
  heap(size: Integer): Heap {
    return Object.freeze({ table: this, size: integer("size", size) });
  }
}

/** Heaps of one game or of several, of which a move changes one. A misère heap must be alone. */
export class Sum extends Game<Move, GivenMove> {
  readonly heaps: readonly Heap[];
  /** That of the largest table, which is the one most worth not copying. */
  readonly #home: Home;

  constructor(heaps: Iterable<Heap>) {
    super("sum", "chosen");
    const given = [...heaps];
    this.heaps = Object.freeze(
      given.map((heap, i) => checkedHeap(heap, `heaps[${i}]`, given.length === 1)),
    );
    const homes = given.length > 0 ? this.heaps.map(homeOf) : [homeOf(Table.NIM.heap(0))];
    this.#home = homes.reduce((largest, home) =>
      home.table.length > largest.table.length ? home : largest,
    );
  }

  /** @internal Only for messages, since `ask` passes the heaps itself. */
  protected inputs() {
    return { heaps: this.heaps.map(({ size }) => size) };
  }

  /** @internal */
  protected override moveToC(move: GivenMove) {
    return chosen(move);
  }

  /** @internal */
  protected override ask(verb: string, more: Record<string, unknown> = {}): Raw {
    return this.#home.sum(verb, this.heaps, more);
  }

  /** The winner, the first winning move and the Grundy value. */
  analyze(): Analysis {
    return heapAnalysis(this.ask("analyze").analysis, this.heaps[0]?.table.convention ?? "normal");
  }

  /** Every winning move, in order, found one at a time: there can be 2^63 of them. */
  *winningMoves(): Generator<Move, void> {
    for (let after = {}; ;) {
      const { moves, found } = this.ask("winning_moves", { after, moves: new Room(1) });
      if (!found) return;
      after = { ...moves[0] };
      yield moves[0];
    }
  }

  /**
   * The position after a legal move. An emptied heap keeps its place, and a split one becomes two,
   * the smaller first. The table must reach what is left, which that of `subtraction.window` need not.
   */
  play(move: GivenMove): Sum {
    this.requireLegal(move);
    const [heaps, index, split] = [[...this.heaps], Number(move.heap), BigInt(move.split ?? 0)];
    const { table, size } = heaps[index];
    const rest = size - BigInt(move.take) - split;
    heaps.splice(index, 1, ...(split ? [split, rest] : [rest]).map((part) => table.heap(part)));
    return new Sum(heaps);
  }
}

/** Checks a heap on its own, so that a refusal can name it. */
function checkedHeap(given: Heap, name: string, alone: boolean): Heap {
  if (!(given?.table instanceof Table))
    throw new TypeError(`${name} must be a heap from Table.heap, not ${describe(given)}`);
  const heap = given.table.heap(given.size);
  const values = `${name}, of size ${heap.size}`;
  if (!alone && heap.table.convention === "misere") throw shared.refusal("MISERE_SUM", values);
  try {
    homeOf(heap).sum("nth_move", [heap], { index: 0 });
  } catch (error) {
    throw refused(error, "UNFINISHED") ? shared.refusal(error.status, values) : error;
  }
  return heap;
}
