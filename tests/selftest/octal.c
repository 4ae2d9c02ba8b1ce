#include "harness/selftest.h"

enum { ROOM = 1800, KAYLES = 168 };

static uint8_t workspace[LASTMOVE_OCTAL_WORKSPACE_LEN(ROOM)];
static uint8_t table[LASTMOVE_OCTAL_TABLE_SIZE(ROOM / 2)];
static lastmove_octal_search search;

static void start(uint8_t leading, const char *text) {
    uint8_t digits[32];
    size_t count = 0;
    for (; text[count]; count++) digits[count] = (uint8_t)(text[count] - '0');
    memset(workspace, 0xA5, sizeof workspace);
    OK(lastmove_octal_init, leading, digits, count, &search);
}

static void kayles(void) {
    const size_t len = LASTMOVE_OCTAL_WORKSPACE_LEN(KAYLES);
    lastmove_period period;
    uint64_t number;
    size_t size, written;

    start(0, "77");
    CALL(LASTMOVE_UNFINISHED, lastmove_octal_prove, &search, workspace, len, 100, &period);
    OK(lastmove_octal_computed, &search, &number);
    REQUIRE(number == 100);
    CALL(LASTMOVE_UNFINISHED, lastmove_octal_prove, &search, workspace, len - 1, 100, &period);
    CALL(LASTMOVE_WORKSPACE_TOO_SMALL, lastmove_octal_prove, &search, workspace, len - 1, 1,
         &period);
    OK(lastmove_octal_prove, &search, workspace, len, 1, &period);
    REQUIRE(period.preperiod == 71 && period.period == 12 && workspace[len] == 0xA5);

    OK(lastmove_octal_table_size, &search, workspace, len, &size);
    CALL(LASTMOVE_OUTPUT_TOO_SMALL, lastmove_octal_table, &search, workspace, len, table, size - 1,
         &written);
    OK(lastmove_octal_table, &search, workspace, len, table, size, &written);
    REQUIRE(written == size);
    show_bytes(table, size);
    OK(lastmove_table_grundy, table, size, UINT64_MAX, &number);
    REQUIRE(number == 8);
}

/* Goes far enough for the sieve, and gives the last value. */
static uint64_t show_values(uint8_t leading, const char *digits, uint64_t count) {
    uint64_t last;
    size_t size;

    start(leading, digits);
    CALL(LASTMOVE_UNFINISHED, lastmove_octal_compute, &search, workspace, sizeof workspace, count,
         count - 1);
    OK(lastmove_octal_compute, &search, workspace, sizeof workspace, count, UINT64_MAX);
    OK(lastmove_octal_table, &search, workspace, sizeof workspace, table, sizeof table, &size);
    show_number(size);
    show_bytes(table + size - 64, 64);
    CALL(LASTMOVE_UNFINISHED, lastmove_table_grundy, table, size, count, &last);
    OK(lastmove_table_grundy, table, size, count - 1, &last);
    return last;
}

static void refusals(void) {
    static const uint8_t digits[33] = {7, 8};
    lastmove_period period;
    uint64_t number;
    size_t size;

    CALL(LASTMOVE_BAD_DIGIT, lastmove_octal_init, 0, digits, 2, &search);
    CALL(LASTMOVE_BAD_DIGIT, lastmove_octal_init, 1, digits, 1, &search);
    CALL(LASTMOVE_CODE_TOO_LONG, lastmove_octal_init, 0, digits, 33, &search);
    CALL(LASTMOVE_MISALIGNED, lastmove_octal_init, 0, digits, 1, misaligned);
    CALL(LASTMOVE_OUT_OF_RANGE, lastmove_octal_workspace_len, UINT64_MAX, &size);
    CALL(LASTMOVE_NULL_POINTER, lastmove_octal_compute, &search, NULL, 4, 1, 1);
    CALL(LASTMOVE_WORKSPACE_TOO_SMALL, lastmove_octal_compute, &search, workspace, sizeof workspace,
         UINT64_MAX, 1);
    CALL(LASTMOVE_WORKSPACE_TOO_SMALL, lastmove_octal_table_size, &search, NULL, 0, &size);
    memset(&search, 0, sizeof search);
    CALL(LASTMOVE_BAD_STATE, lastmove_octal_computed, &search, &number);
    CALL(LASTMOVE_BAD_STATE, lastmove_octal_prove, &search, workspace, sizeof workspace, 1,
         &period);
}

void selftest(void) {
    lastmove_period period;
    size_t len;

    OK(lastmove_octal_workspace_len, ROOM, &len);
    REQUIRE(len == sizeof workspace);
    kayles();

    start(0, "45");
    OK(lastmove_octal_prove, &search, workspace, len, UINT64_MAX, &period);
    REQUIRE(period.preperiod == 498 && period.period == 20);

    REQUIRE(show_values(0, "77", 1000) == 8);
    show_number(show_values(0, "007", 1500));
    show_number(show_values(4, "00000006000000000000400000000007", 900));
    refusals();
}
