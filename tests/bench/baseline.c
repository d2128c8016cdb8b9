/* The contest answer to Two Kings as most people would write it, for `verdict` to be timed by. */
#include <stdio.h>

int main(void) {
    long long count = 0;
    long long x1 = 0;
    long long y1 = 0;
    long long x2 = 0;
    long long y2 = 0;
    /* NOLINTBEGIN(cert-err34-c): scanf is what is being measured */
    if (scanf("%lld", &count) != 1) {
        return 1;
    }
    while (count-- > 0 && scanf("%lld %lld %lld %lld", &x1, &y1, &x2, &y2) == 4) {
        puts(y1 == y2 && x2 > x1 && (x2 - x1) % 2 == 0 ? "Salix Leaf" : "Walk Alone");
    }
    /* NOLINTEND(cert-err34-c) */
    return 0;
}
