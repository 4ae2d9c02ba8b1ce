/**
 * Memory that lasts between calls, and is never freed by hand.
 *
 * The module has no allocator, so its memory goes only with a whole instance, and a page may have
 * only about a hundred of those. So a small array is plain bytes, copied in for each call, and only
 * one that is too large to copy has an instance of its own.
 */

import { functions } from "./abi.js";
import { Instance, shared, type Blame, type Export } from "./call.js";
import { sizeOf, type Block, type Raw } from "./memory.js";

const MAX_SHARED_BYTES = 65536;

/** An instance is slow to make, but `shared` never shrinks: only a large call gets its own. */
export function instanceFor(bytes: number): Instance {
  return bytes > MAX_SHARED_BYTES ? new Instance() : shared;
}

/** An array of a C type, which may hold anything at first. */
export class Kept {
  #place: Uint8Array | { home: Instance; block: Block } = new Uint8Array();

  constructor(
    readonly type: string,
    length = 1,
  ) {
    this.grow(length);
  }

  static copyOf(type: string, values: Uint8Array | Uint32Array): Kept {
    const kept = new Kept(type, values.length);
    kept.bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    return kept;
  }

  /** Valid only until the next call. */
  get bytes(): Uint8Array {
    const place = this.#place;
    return place instanceof Uint8Array ? place : place.home.bytes(place.block);
  }

  get length(): number {
    return this.bytes.length / sizeOf(this.type);
  }

  /** Makes it at least this long, keeping what it holds. */
  grow(length: number): void {
    if (length <= this.length) return;
    const [old, size] = [this.#place, length * sizeOf(this.type)];
    if (!(old instanceof Uint8Array)) return old.home.extend(old.block, length);
    const home = instanceFor(size);
    this.#place =
      home === shared ? new Uint8Array(size) : { home, block: home.reserve(this.type, length) };
    this.bytes.set(old);
  }

  /**
   * Gives `use` one instance that holds all these arrays: that of the largest, if it has one. The
   * others are copied in, once each, and those in `written` are copied back even after a refusal.
   */
  static gather<Result>(
    arrays: Kept[],
    written: Kept[],
    use: (instance: Instance, blocks: Map<Kept, Block>) => Result,
  ): Result {
    const blocks = new Map<Kept, Block>();
    const [host] = arrays
      .filter((array) => !(array.#place instanceof Uint8Array))
      .sort((a, b) => b.bytes.length - a.bytes.length);
    let instance = shared;
    if (host && !(host.#place instanceof Uint8Array)) {
      instance = host.#place.home;
      blocks.set(host, host.#place.block);
    }
    return instance.briefly(() => {
      for (const array of arrays) {
        if (blocks.has(array)) continue;
        const block = instance.reserve(array.type, array.length);
        instance.bytes(block).set(array.bytes);
        blocks.set(array, block);
      }
      try {
        return use(instance, blocks);
      } finally {
        for (const array of written)
          if (array !== host) array.bytes.set(instance.bytes(blocks.get(array)!));
      }
    });
  }
}

/** As `Instance.call`, but a pointer may also take a `Kept`. One that C does not ask for is left out. */
export function callKept(name: Export, inputs: Record<string, unknown>, blame?: Blame): Raw {
  const parameters: [string, string][] = functions[name];
  const pointers = parameters.filter(([key]) => inputs[key] instanceof Kept);
  const kept = ([key]: [string, string]) => inputs[key] as Kept;
  const written = pointers.filter(([, type]) => type.startsWith("*"));
  return Kept.gather(pointers.map(kept), written.map(kept), (instance, blocks) => {
    const placed: Record<string, unknown> = {};
    for (const [key] of parameters)
      if (key in inputs) placed[key] = blocks.get(inputs[key] as Kept) ?? inputs[key];
    return instance.call(name, placed, blame);
  });
}
