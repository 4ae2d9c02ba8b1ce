/**
 * `lastmove_brue_marble_workspace_len`, for a board within the limits.
 */
#define LASTMOVE_BRUE_MARBLE_WORKSPACE_LEN(rows, columns) ((size_t)13 * (rows) * (columns))
