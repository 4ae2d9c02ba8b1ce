/* Bad input gets its status and leaves the outputs alone. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include <lastmove.h>

int main(void) {
    uint64_t limits[3] = {2, 0, 7}, words[8], before[8];
    memset(words, 0x5A, sizeof words);
    memcpy(before, words, sizeof words);
    void *out = words, *odd = (char *)words + 1;
    size_t count = 77;

    assert(lastmove_doubling_winner(0, out) == LASTMOVE_ZERO_LIMIT);
    assert(lastmove_doubling_winner(1, NULL) == LASTMOVE_NULL_POINTER);
    assert(lastmove_doubling_analyze(5, 0, out) == LASTMOVE_ZERO_POSITION);
    assert(lastmove_doubling_analyze(5, 6, out) == LASTMOVE_PAST_LIMIT);
    assert(lastmove_doubling_analyze(5, 1, odd) == LASTMOVE_MISALIGNED);
    assert(lastmove_doubling_winners(NULL, 0, NULL) == LASTMOVE_OK);
    assert(lastmove_doubling_winners(NULL, 1, out) == LASTMOVE_NULL_POINTER);
    assert(lastmove_doubling_winners(limits, SIZE_MAX / 8, out) == LASTMOVE_COUNT_OVERFLOW);
    assert(lastmove_doubling_line(25, 1, out, 2, &count) == LASTMOVE_OUTPUT_TOO_SMALL);
    assert(lastmove_doubling_line(25, 1, out, 3, NULL) == LASTMOVE_NULL_POINTER);
    assert(lastmove_doubling_intervals(25, out, 2, &count) == LASTMOVE_OUTPUT_TOO_SMALL);
    assert(lastmove_doubling_intervals(0, out, 2, &count) == LASTMOVE_ZERO_LIMIT);
    assert(lastmove_stones_winner(1, NULL) == LASTMOVE_NULL_POINTER);
    assert(lastmove_stones_analyze(1, odd) == LASTMOVE_MISALIGNED);
    assert(lastmove_stones_winners(odd, 1, out) == LASTMOVE_MISALIGNED);
    assert(lastmove_stones_fewest_turns(1, odd) == LASTMOVE_MISALIGNED);
    assert(count == 77 && memcmp(words, before, sizeof words) == 0);

    uint8_t winners[3] = {9, 9, 9};
    assert(lastmove_doubling_winners(limits, 3, winners) == LASTMOVE_ZERO_LIMIT);
    assert(winners[0] == LASTMOVE_FIRST && winners[1] == 0 && winners[2] == LASTMOVE_SECOND);

    assert(lastmove_version() == LASTMOVE_VERSION);
    printf("%s; %s\n", lastmove_status_message(LASTMOVE_PAST_LIMIT), lastmove_status_message(-1));
    return 0;
}
