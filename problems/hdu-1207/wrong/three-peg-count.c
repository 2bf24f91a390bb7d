// cause: This is 2^n - 1, the count on three pegs. With four, take the least of 2f(k) + 2^(n-k) - 1 over every number k of parked disks.
// cause-zh: 输出的是三根柱子的 2^n - 1。四根柱子时要枚举先移走的盘子数 k，取 2f(k) + 2^(n-k) - 1 的最小值。
#include <stdio.h>

int main(void) {
    int n;
    while (scanf("%d", &n) == 1) {
        unsigned long long f = 0;
        for (int i = 0; i < n; i++) f = 2 * f + 1;
        printf("%llu\n", f);
    }
    return 0;
}
