#include "harness/selftest.h"

static const uint32_t stamps[] = {8, 1, 7, 4}, evens[] = {4, 6}, zero[] = {1, 0};
static uint32_t workspace[LASTMOVE_STAMPS_TERMS_WORKSPACE_LEN(4, 8) + 1];

static void gaps(void) {
    lastmove_stamps_gap_search search;
    uint8_t winner;
    uint64_t gap;
    size_t len;

    OK(lastmove_stamps_gap_workspace_len, 8, &len);
    REQUIRE(len == LASTMOVE_STAMPS_GAP_WORKSPACE_LEN(8));
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_stamps_gap_workspace_len, 1000001, &len);
    CALL(LASTMOVE_ZERO_STAMP, lastmove_stamps_gap_init, zero, 2, 5, &search);
    CALL(LASTMOVE_EMPTY_SET, lastmove_stamps_gap_init, NULL, 0, 5, &search);
    OK(lastmove_stamps_gap_init, stamps, 4, UINT32_MAX, &search);
    CALL(LASTMOVE_WORKSPACE_TOO_SMALL, lastmove_stamps_gap, &search, stamps, 4, workspace, 7, 9,
         &gap, &winner);
    CALL(LASTMOVE_BAD_STATE, lastmove_stamps_gap, &search, evens, 2, workspace, 8, 9, &gap,
         &winner);
    CALL(LASTMOVE_UNFINISHED, lastmove_stamps_gap, &search, stamps, 4, workspace, 8, 9, &gap,
         &winner);
    OK(lastmove_stamps_gap_computed, &search, &gap);
    REQUIRE(gap == 9);
    OK(lastmove_stamps_gap, &search, stamps, 4, workspace, 8, UINT64_MAX, &gap, &winner);
    REQUIRE(gap == 8 * (uint64_t)UINT32_MAX + 1 && workspace[8] == 0xA5A5A5A5u);
    SHOW(gap);
    SHOW(winner);
}

static void terms(void) {
    lastmove_stamps_terms_search search;
    uint64_t counts[4], values;
    uint8_t made;
    size_t len;

    OK(lastmove_stamps_terms_workspace_len, 4, 8, &len);
    REQUIRE(len == LASTMOVE_STAMPS_TERMS_WORKSPACE_LEN(4, 8));
    for (size_t i = 0; i < COUNT(edges); i++) {
        OK(lastmove_stamps_terms_init, stamps, 4, edges[i], &search);
        OK(lastmove_stamps_terms, &search, stamps, 4, workspace, len, 1000, counts, 4, &made);
        REQUIRE(made && 8 * counts[0] + counts[1] + 7 * counts[2] + 4 * counts[3] == edges[i]);
        SHOW(counts);
    }
    OK(lastmove_stamps_terms_init, evens, 2, UINT64_MAX, &search);
    CALL(LASTMOVE_OUTPUT_TOO_SMALL, lastmove_stamps_terms, &search, evens, 2, workspace, len, 3,
         counts, 1, &made);
    CALL(LASTMOVE_UNFINISHED, lastmove_stamps_terms, &search, evens, 2, workspace, len, 3, counts,
         2, &made);
    OK(lastmove_stamps_terms_computed, &search, &values);
    OK(lastmove_stamps_terms, &search, evens, 2, workspace, len, 1000, counts, 2, &made);
    REQUIRE(values == 3 && !made && workspace[len] == 0xA5A5A5A5u);
}

void selftest(void) {
    memset(workspace, 0xA5, sizeof workspace);
    gaps();
    terms();
}
