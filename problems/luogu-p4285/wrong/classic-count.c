// cause: This is 2^n - 1, which ignores the ranking: it can send the smaller disks back, so that the largest moves twice.
// cause-zh: 输出的是 2^n - 1，没有考虑优先级：较小的盘子可能被移回原柱，这时最大的盘子要移动两次。
#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    printf("%lld\n", (1LL << n) - 1);
    return 0;
}
