/** One heap, from which a move takes 1 to a fixed most. */

import { integer, type Integer } from "./errors.js";
import { heapAnalysis, rangeBytes } from "./heap-calls.js";
import { Table, type Analysis } from "./heaps.js";
import { conventionNumber, Game, type Convention } from "./play.js";

/** The game's table, for use in sums. */
export function table(most: Integer, convention: Convention = "normal"): Table {
  return new Table(rangeBytes(most, convention));
}

/** The most that a move takes, and the heap. A move is the number of tokens taken. */
export class Position extends Game<bigint, Integer> {
  readonly most: bigint;
  readonly heap: bigint;
  readonly convention: Convention;

  constructor(most: Integer, heap: Integer, convention: Convention = "normal") {
    super("range", "take");
    this.most = integer("most", most);
    this.heap = integer("heap", heap);
    this.convention = convention;
    this.analyze();
  }

  /** @internal */
  protected inputs() {
    return { most: this.most, heap: this.heap, convention: conventionNumber(this.convention) };
  }

  /** The winner, the Grundy value and the winning move, whose `take` is what `play` wants. */
  analyze(): Analysis {
    return heapAnalysis(this.ask("analyze").analysis, this.convention);
  }

  /** The position after a legal move. */
  play(take: Integer): Position {
    this.requireLegal(take);
    return new Position(this.most, this.heap - BigInt(take), this.convention);
  }
}
