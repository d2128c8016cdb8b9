/* The board on the canvas: its rulers, and the squares under the mouse. */
#include "app/driver.h"

#include <stdlib.h>

/* The labels of the top ruler, which is the first row of the body, go up in equal steps. */
static void check_top_ruler(const Driver *driver, int32_t most) {
    const char *at = strchr(strchr(screen_text(driver), '\n') + 1, '\n');
    at += strcspn(at, "0123456789");
    long labels[80] = {0};
    int32_t count = 0;
    for (char *end = NULL; is_digit(at[strspn(at, " ")]); at = end) {
        labels[count++] = strtol(at, &end, 10);
    }
    ck_assert_msg(count >= 2 && labels[count - 1] <= most, "%s", screen_text(driver));
    for (int32_t i = 2; i < count; i++) {
        ck_assert_msg(labels[i] - labels[i - 1] == labels[1] - labels[0], "%s",
                      screen_text(driver));
    }
}

START_TEST(rulers_are_whole_and_apart) {
    Driver *driver = start_record("game coloring\nsize 1000");
    for (int32_t column = 996; column <= 1000; column++) {
        keys(driver, (const char *[]){"-", "", "+", "+", "--"}[column - 996]);
        type_line(driver, phrase("look 500 %d", column));
        for (int32_t width = 60; width < 64; width++) {
            resize(driver, width, 24);
            check_top_ruler(driver, 1000);
        }
    }
    stop(driver);
    driver = start_record("game kings\nstart 0 -400 4 -400");
    keys(driver, "--");
    ASSERT_HAS(screen_text(driver), "\n -408 ");
    stop(driver);
}
END_TEST

TEST_GROUP(board, rulers_are_whole_and_apart)
