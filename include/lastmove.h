/*
 * lastmove: exact game solving, with no heap and no panics. MIT OR Apache-2.0.
 *
 * Generated from ffi/src by `LASTMOVE_BLESS=1 cargo test -p lastmove-tests`. Do not edit.
 *
 * These rules hold for every function; docs/c-contract.md has them in full.
 *
 * - Besides the errors listed with it, a function that takes a pointer can return
 *   LASTMOVE_NULL_POINTER, LASTMOVE_MISALIGNED or LASTMOVE_COUNT_OVERFLOW.
 * - (NULL, 0) is an empty array. Counts are in elements. Buffers must not overlap.
 * - Outputs come last, may be uninitialised, and are untouched on failure (batches aside).
 * - "Thread-safe" means that calls may run at once, in threads or interrupts, as long as none
 *   writes to memory that another was given.
 */

#ifndef LASTMOVE_H
#define LASTMOVE_H

#include <stddef.h>
#include <stdint.h>

/**
 * A capacity that holds any line of `lastmove_doubling_line`.
 */
#define LASTMOVE_DOUBLING_MAX_PLIES 63

/**
 * A capacity that holds any answer of `lastmove_doubling_intervals`.
 */
#define LASTMOVE_DOUBLING_MAX_INTERVALS 64

/**
 * The winner is the player to move.
 */
#define LASTMOVE_FIRST 1

/**
 * The winner is the other player. 0 is never a winner.
 */
#define LASTMOVE_SECOND 2

/**
 * The version of this header, as `major << 16 | minor << 8 | patch`.
 */
#define LASTMOVE_VERSION 256

/**
 * LASTMOVE_OK, or the kind of cause for which a call was refused. Numbers are never reused.
 */
typedef int32_t lastmove_status;

/**
 * Who wins a game played on one number, with which move and how soon.
 */
typedef struct lastmove_analysis {
  /**
   * The number after the best move, if `has_move`.
   */
  uint64_t next;
  /**
   * Legal moves still to be played when the winner hurries and the loser stalls.
   */
  uint64_t plies;
  /**
   * LASTMOVE_FIRST or LASTMOVE_SECOND.
   */
  uint8_t winner;
  /**
   * 1 if there is a legal move, otherwise 0.
   */
  uint8_t has_move;
  /**
   * 1 if the move wins by passing the limit; `next` is then 0.
   */
  uint8_t overshoots;
  /**
   * Written as 0.
   */
  uint8_t reserved[5];
} lastmove_analysis;

/**
 * A run of values of `x` with the same winner.
 */
typedef struct lastmove_interval {
  /**
   * The lowest `x` of the run.
   */
  uint64_t low;
  /**
   * The highest `x` of the run.
   */
  uint64_t high;
  /**
   * LASTMOVE_FIRST or LASTMOVE_SECOND.
   */
  uint8_t winner;
  /**
   * Written as 0.
   */
  uint8_t reserved[7];
} lastmove_interval;

/**
 * The call succeeded.
 */
#define LASTMOVE_OK 0

/**
 * A pointer is NULL.
 */
#define LASTMOVE_NULL_POINTER 1

/**
 * A pointer is not aligned for its type.
 */
#define LASTMOVE_MISALIGNED 2

/**
 * A count describes more memory than can exist.
 */
#define LASTMOVE_COUNT_OVERFLOW 3

/**
 * An output array is too short for the answer.
 */
#define LASTMOVE_OUTPUT_TOO_SMALL 4

/**
 * Two arrays that must be equally long are not.
 */
#define LASTMOVE_LENGTH_MISMATCH 10

/**
 * A limit is 0.
 */
#define LASTMOVE_ZERO_LIMIT 11

/**
 * A position that must be at least 1 is 0.
 */
#define LASTMOVE_ZERO_POSITION 12

/**
 * A position is past the limit.
 */
#define LASTMOVE_PAST_LIMIT 13

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Who wins the doubling game: x starts at 1, a move makes it 2x or 2x + 1, and whoever must pass
 * `limit` loses.
 *
 * Errors: LASTMOVE_ZERO_LIMIT. Cost: O(1). Thread-safe.
 */
lastmove_status lastmove_doubling_winner(uint64_t limit, uint8_t *winner);

/**
 * The winner, the best move and the plies with the number at `x`, from 1 to `limit`.
 *
 * Errors: LASTMOVE_ZERO_LIMIT, LASTMOVE_ZERO_POSITION, LASTMOVE_PAST_LIMIT.
 * Cost: O(log limit). Thread-safe.
 */
lastmove_status lastmove_doubling_analyze(uint64_t limit,
                                          uint64_t x,
                                          struct lastmove_analysis *analysis);

/**
 * Who wins from x = 1 under each of `count` limits. On x86-64 it picks AVX-512 or AVX2 at run time.
 *
 * Errors: LASTMOVE_ZERO_LIMIT, after writing 0 for each such limit and answering the others.
 * Cost: O(count). Thread-safe.
 */
lastmove_status lastmove_doubling_winners(const uint64_t *limits, size_t count, uint8_t *winners);

/**
 * The `count` numbers that best play goes through after `x`. A `capacity` of
 * LASTMOVE_DOUBLING_MAX_PLIES is always enough.
 *
 * Errors: those of `lastmove_doubling_analyze`, LASTMOVE_OUTPUT_TOO_SMALL.
 * Cost: O(log limit) a ply. Thread-safe.
 */
lastmove_status lastmove_doubling_line(uint64_t limit,
                                       uint64_t x,
                                       uint64_t *line,
                                       size_t capacity,
                                       size_t *count);

/**
 * The `count` losing and winning intervals of x, from `limit` down to 1. A `capacity` of
 * LASTMOVE_DOUBLING_MAX_INTERVALS is always enough.
 *
 * Errors: LASTMOVE_ZERO_LIMIT, LASTMOVE_OUTPUT_TOO_SMALL. Cost: O(log limit). Thread-safe.
 */
lastmove_status lastmove_doubling_intervals(uint64_t limit,
                                            struct lastmove_interval *intervals,
                                            size_t capacity,
                                            size_t *count);

/**
 * A few words of English for any `status`, known or not. The text is static and never NULL.
 *
 * Errors: none. Cost: O(1). Thread-safe.
 */
const char *lastmove_status_message(lastmove_status status);

/**
 * Who wins the stone game: a move takes 1 or 3 stones from `pile`, and whoever takes the last wins.
 *
 * Errors: only those of pointers. Cost: O(1). Thread-safe.
 */
lastmove_status lastmove_stones_winner(uint64_t pile, uint8_t *winner);

/**
 * The winner of `pile`, the pile after the best move, and the plies.
 *
 * Errors: only those of pointers. Cost: O(1). Thread-safe.
 */
lastmove_status lastmove_stones_analyze(uint64_t pile, struct lastmove_analysis *analysis);

/**
 * Who wins each of `count` piles.
 *
 * Errors: only those of pointers. Cost: O(count). Thread-safe.
 */
lastmove_status lastmove_stones_winners(const uint64_t *piles, size_t count, uint8_t *winners);

/**
 * The length of the shortest game from `pile`, in which both players hurry.
 *
 * Errors: only those of pointers. Cost: O(1). Thread-safe.
 */
lastmove_status lastmove_stones_fewest_turns(uint64_t pile, uint64_t *turns);

/**
 * The version of the library. One at least as new as LASTMOVE_VERSION is compatible.
 *
 * Errors: none. Cost: O(1). Thread-safe.
 */
uint32_t lastmove_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif /* LASTMOVE_H */
