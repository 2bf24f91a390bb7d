// cause: This parks all but two disks, f(n) = 2f(n-2) + 3, which is not always best: take the least of 2f(k) + 2^(n-k) - 1 over every k.
// cause-zh: 程序总是只留下两个盘子，即 f(n) = 2f(n-2) + 3，这不一定最优：要枚举 k，取 2f(k) + 2^(n-k) - 1 的最小值。
#include <stdio.h>

long long f(int n) {
    return n < 2 ? n : 2 * f(n - 2) + 3;
}

int main(void) {
    int n;
    while (scanf("%d", &n) == 1) {
        printf("%lld\n", f(n));
    }
    return 0;
}
