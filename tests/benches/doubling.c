/* Times the doubling winner against the interval loop. Each time is the best of its rounds, and
 * the two sides of a ratio take turns. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <lastmove.h>

enum { SMALL = 4096, LARGE = 16000000, ROUNDS = 25 };

typedef void method(const uint64_t *limits, size_t count, uint8_t *winners);

__attribute__((noinline)) static void interval_loop(const uint64_t *limits, size_t count,
                                                    uint8_t *winners) {
    for (size_t i = 0; i < count; i++) {
        int wins = 0;
        for (uint64_t low = limits[i] / 2 + 1; low > 1; wins = !wins)
            low = wins ? (low + 1) / 2 : low / 2;
        winners[i] = wins ? LASTMOVE_FIRST : LASTMOVE_SECOND;
    }
}

__attribute__((noinline)) static void read_and_write(const uint64_t *restrict limits, size_t count,
                                                     uint8_t *restrict bytes) {
    for (size_t i = 0; i < count; i++) bytes[i] = (uint8_t)limits[i];
}

static void single_calls(const uint64_t *limits, size_t count, uint8_t *winners) {
    for (size_t i = 0; i < count; i++)
        if (lastmove_doubling_winner(limits[i], &winners[i]) != LASTMOVE_OK) abort();
}

static void batch(const uint64_t *limits, size_t count, uint8_t *winners) {
    if (lastmove_doubling_winners(limits, count, winners) != LASTMOVE_OK) abort();
}

static uint64_t *limits;
static uint8_t *winners, *expected;

static double nanoseconds_each(method *run, size_t count) {
    size_t repeats = 1 + 500000 / count;
    struct timespec start, end;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
    for (size_t i = 0; i < repeats; i++) {
        run(limits, count, winners);
        __asm__ volatile("" ::: "memory");
    }
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
    return ((end.tv_sec - start.tv_sec) * 1e9 + (end.tv_nsec - start.tv_nsec)) / repeats / count;
}

static void compare(const char *name, method *baseline, method *ours, size_t count) {
    double theirs_best = 1e9, ours_best = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        double time = nanoseconds_each(baseline, count);
        if (time < theirs_best) theirs_best = time;
        memset(winners, 0, count);
        time = nanoseconds_each(ours, count);
        if (time < ours_best) ours_best = time;
    }
    assert(memcmp(winners, expected, count) == 0);
    printf("  %-42s %6.3f ns against %6.3f ns: %6.2fx the speed, %.2fx the time\n", name, ours_best,
           theirs_best, theirs_best / ours_best, ours_best / theirs_best);
}

int main(void) {
    limits = malloc(LARGE * sizeof *limits);
    winners = malloc(LARGE);
    expected = malloc(LARGE);
    if (!limits || !winners || !expected) return 1;
    uint64_t state = 2026;
    for (size_t i = 0; i < LARGE; i++) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        limits[i] = 1 + (state ^ state >> 32) % 1000000000000000000u;
    }
    interval_loop(limits, LARGE, expected);

    compare("one call / interval loop", interval_loop, single_calls, SMALL);
    compare("batch of 4,096 / interval loop", interval_loop, batch, SMALL);
    compare("batch of 16 million / read-and-write loop", read_and_write, batch, LARGE);
    return 0;
}
