/* The exports that belong to no game. */
#include "harness/selftest.h"

void selftest(void) {
    uint32_t version;
    MEASURE(version, lastmove_version, ());
    REQUIRE(version == LASTMOVE_VERSION);

    const char *message;
    for (lastmove_status status = -1; status < 100; status++) {
        MEASURE(message, lastmove_status_message, (status));
        show_bytes(message, strlen(message));
    }
    MEASURE(message, lastmove_status_message, (INT32_MIN));
    REQUIRE(strcmp(message, "unknown status") == 0);
}
