/**
 * `lastmove_matchmaking_workspace_len`, for a capacity within the limits.
 */
#define LASTMOVE_MATCHMAKING_WORKSPACE_LEN(capacity) ((size_t)11 * (capacity))
