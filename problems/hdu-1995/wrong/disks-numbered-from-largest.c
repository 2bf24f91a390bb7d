// cause: This is 2^(k-1), which takes disk 1 for the largest. Disk 1 is the smallest, so disk k moves 2^(N-k) times.
// cause-zh: 输出的是 2^(k-1)，把 1 号盘当成了最大的盘子。1 号盘最小，k 号盘移动 2^(N-k) 次。
#include <stdio.h>

int main(void) {
    int t, n;
    scanf("%d", &t);
    while (t-- > 0 && scanf("%d", &n) == 1) {
        int k;
        scanf("%d", &k);
        printf("%lld\n", 1LL << (k - 1));
    }
    return 0;
}
