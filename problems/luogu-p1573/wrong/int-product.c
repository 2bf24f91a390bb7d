// cause: A group's size times its power of two overflows 32 bits before it is reduced: multiply in 64 bits.
// cause-zh: 每组的盘子数乘以 2 的幂，在取模之前就超出了 32 位：乘法要用 64 位整数。
#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    int total = 0, each = 1;
    for (int group = 1; n > 0; group++) {
        int taken = n < group ? n : group;
        total = (int)(total + (unsigned)taken * each) % 1000007;
        each = 2 * each % 1000007;
        n -= taken;
    }
    printf("%d\n", total);
    return 0;
}
