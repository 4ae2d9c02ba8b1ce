/* Calls lastmove, the C maths library and, with NEIGHBOUR, a second Rust library. */
#include <math.h>
#include <stdio.h>

#include <lastmove.h>

int main(void) {
    volatile double dividend = 7.5;
    uint8_t winner = 0;
    lastmove_status status = lastmove_doubling_winner(10, &winner);
    printf("%d %g\n", winner, fmod(dividend, 2));
#ifdef NEIGHBOUR
    extern uint32_t neighbour_digits(uint32_t number);
    printf("%u\n", (unsigned)neighbour_digits(2026));
#endif
    return status;
}
