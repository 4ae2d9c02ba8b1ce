#include "harness/selftest.h"

#define MOST LASTMOVE_TERRAFORMING_MAX_VALUE

void selftest(void) {
    lastmove_terraforming_plan plan;

    OK(lastmove_terraforming_reach, 1, 1, 2, 10, 3, &plan);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_terraforming_reach, 1, 0, 2, 10, 3, &plan);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_terraforming_reach, 1, 1, 2, 10, MOST + 1, &plan);
    CALL(LASTMOVE_NULL_POINTER, lastmove_terraforming_reach, 1, 1, 2, 10, 3, NULL);
    REQUIRE(plan.turns == 9 && plan.upgrades == 5);
    OK(lastmove_terraforming_reach, MOST, MOST, MOST, MOST, MOST, &plan);
    REQUIRE(plan.turns == MOST && plan.upgrades == 0);
    OK(lastmove_terraforming_reach, 1, 1, MOST, MOST, MOST, &plan);
    SHOW(plan);
}
