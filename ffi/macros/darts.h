/**
 * The elements of workspace for `lastmove_darts_solve`.
 */
#define LASTMOVE_DARTS_WORKSPACE_LEN ((size_t)540)
