/**
 * The elements of workspace for `lastmove_stamps_gap`, given the largest stamp.
 */
#define LASTMOVE_STAMPS_GAP_WORKSPACE_LEN(largest) ((size_t)(largest))

/**
 * The elements of workspace for `lastmove_stamps_terms`, given the number of stamps and the largest.
 */
#define LASTMOVE_STAMPS_TERMS_WORKSPACE_LEN(count, largest) ((size_t)3 * (largest) + (count))
