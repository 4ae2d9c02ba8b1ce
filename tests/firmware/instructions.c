/* Makes the calls whose instructions footprint.py counts, each directly from main. */
#include <lastmove.h>

int main(void) {
    int failed = 0;
    for (int bits = 1; bits <= 64; bits++) {
        const uint64_t patterns[] = {UINT64_MAX, 0xAAAAAAAAAAAAAAAA, 0x8000000000000000};
        for (int i = 0; i < 3; i++) {
            uint64_t number = patterns[i] >> (64 - bits);
            uint8_t winner;
            lastmove_analysis analysis;
            failed |= lastmove_doubling_winner(number, &winner);
            failed |= lastmove_stones_winner(number, &winner);
            failed |= lastmove_doubling_analyze(number, 1, &analysis);
        }
    }
    return failed;
}
