/**
 * The bytes that `lastmove_range_table` writes.
 */
#define LASTMOVE_RANGE_TABLE_SIZE 56
