/**
 * The elements of workspace for `lastmove_sakura_duel_survive`, given the number of attacks and the
 * starting life.
 */
#define LASTMOVE_SAKURA_DUEL_WORKSPACE_LEN(attacks, life) \
    ((size_t)(life) + (size_t)(attacks) * (((size_t)(life) + 31) / 32))
