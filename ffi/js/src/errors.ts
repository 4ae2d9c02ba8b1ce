/** Refusals, and the check that every integer passes on its way to WebAssembly. */

import type { statuses } from "./abi.js";

/** A BigInt, or a number that is a safe integer. */
export type Integer = bigint | number;

/** The kind of cause for which a question was refused. Later releases may add more. */
export type Status = (typeof statuses)[keyof typeof statuses];

/** A question was refused. The message names the value at fault. */
export class LastmoveError extends RangeError {
  override readonly name = "LastmoveError";

  constructor(
    readonly status: Status,
    message: string,
  ) {
    super(message);
  }
}

export const U64_MAX = 2n ** 64n - 1n;

/** The value, if it is an integer from `low` to `high`. Nothing is ever wrapped or rounded. */
export function integer(
  name: string,
  value: unknown,
  low: Integer = 0,
  high: Integer = U64_MAX,
): bigint {
  if (typeof value !== "bigint" && typeof value !== "number") {
    throw new TypeError(`${name} must be a BigInt or a number, not ${describe(value)}`);
  }
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw new LastmoveError(
      "OUT_OF_RANGE",
      `${name} must be a BigInt or a safe integer, not ${value}`,
    );
  }
  if (value < low || value > high) {
    throw new LastmoveError("OUT_OF_RANGE", `${name} must be from ${low} to ${high}, not ${value}`);
  }
  return BigInt(value);
}

/** The number that C gives to one of several names. */
export function named<Name extends string>(
  name: string,
  value: Name,
  numbers: Record<Name, number>,
): number {
  if (!Object.hasOwn(numbers, value)) {
    const choices = Object.keys(numbers).join(", ");
    throw new LastmoveError(
      "OUT_OF_RANGE",
      `${name} must be one of ${choices}, not ${describe(value)}`,
    );
  }
  return numbers[value];
}

/** The name that `named` would turn into this number. */
export function nameOf<Name extends string>(number: number, numbers: Record<Name, number>): Name {
  return (Object.keys(numbers) as Name[]).find((name) => numbers[name] === number)!;
}

/** A value, cut short enough for a message. */
export function describe(value: unknown): string {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = value as unknown[];
    return `[${Array.from(items.slice(0, 8), describe).join(", ")}${items.length > 8 ? ", ..." : ""}]`;
  }
  if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).slice(0, 12);
    return `{${fields.map(([key, field]) => `${key}: ${describe(field)}`).join(", ")}}`;
  }
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}
