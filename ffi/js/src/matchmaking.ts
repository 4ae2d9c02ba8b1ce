/** Matchmaking: after each arrival, the largest group whose players all accept its size leaves. */

import { constants } from "./abi.js";
import { Instance } from "./call.js";
import { integer, type Integer } from "./errors.js";
import type { Block } from "./memory.js";

/** The largest capacity of a lobby. */
export const MAX_PLAYERS: number = constants.MATCHMAKING_MAX_PLAYERS;

/** What came of an arrival. */
export interface Arrival {
  /** The newcomer's number, from 1. */
  number: number;
  /** The rising numbers of the players who leave together. It is empty if the newcomer waits. */
  group: number[];
}

/** A pool of waiting players. A refusal changes nothing. */
export class Lobby {
  readonly #instance = new Instance();
  readonly #blocks: { state: Block; workspace: Block };
  readonly #group: Block;
  readonly #capacity: number;
  #arrivals = 0;

  /** An empty lobby that takes `capacity` arrivals in all, seated or not. */
  constructor(capacity: Integer) {
    const players = (this.#capacity = Number(integer("capacity", capacity, 1, MAX_PLAYERS)));
    const { len } = this.#instance.call("matchmaking_workspace_len", { players });
    this.#blocks = {
      state: this.#instance.reserve("matchmaking_lobby"),
      workspace: this.#instance.reserve("uint32_t", len),
    };
    this.#group = this.#instance.reserve("uint32_t", players);
    this.#instance.call("matchmaking_init", { players, ...this.#blocks });
  }

  #inputs(fewest: Integer, most: Integer): Record<string, unknown> {
    if (this.#arrivals === this.#capacity)
      throw this.#instance.refusal("CAPACITY_REACHED", `capacity=${this.#capacity}`);
    return {
      ...this.#blocks,
      fewest: integer("fewest", fewest, 1, this.#capacity),
      most: integer("most", most, fewest, this.#capacity),
    };
  }

  /** The size of the group that this player would complete by arriving now, or 0. */
  groupSize(fewest: Integer, most: Integer): number {
    return this.#instance.call("matchmaking_group_size", this.#inputs(fewest, most)).size;
  }

  /** Lets in a player who accepts groups of `fewest` to `most`, both from 1 to the capacity. */
  arrive(fewest: Integer, most: Integer): Arrival {
    const { count } = this.#instance.call("matchmaking_arrive", {
      ...this.#inputs(fewest, most),
      group: this.#group,
    });
    return { number: ++this.#arrivals, group: this.#instance.items(this.#group, count) };
  }
}
