/** Where a call runs when the size of its input decides how much memory it takes. */

import { Instance, shared } from "./call.js";

const MAX_SHARED_BYTES = 65536;

/** An instance is slow to make, but `shared` never shrinks: only a large call gets its own. */
export function instanceFor(bytes: number): Instance {
  return bytes > MAX_SHARED_BYTES ? new Instance() : shared;
}
