// cause: This is 2^n - 1, the count on three pegs. With four, take the least of 2f(k) + 2^(n-k) - 1 over every number k of parked disks.
// cause-zh: 输出的是三根柱子的 2^n - 1。四根柱子时要枚举先移走的盘子数 k，取 2f(k) + 2^(n-k) - 1 的最小值。
#include <stdio.h>

int main(void) {
    for (int n = 1; n <= 12; n++) printf("%d\n", (1 << n) - 1);
    return 0;
}
