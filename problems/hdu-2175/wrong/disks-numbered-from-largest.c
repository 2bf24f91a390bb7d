// cause: The disks are numbered from the largest: disk 1 is the smallest, the one that makes every odd move.
// cause-zh: 盘号是从最大的盘子数起的：1 号盘是最小的盘子，所有奇数步移动的都是它。
#include <stdio.h>

int main(void) {
    int n;
    long long m;
    while (scanf("%d %lld", &n, &m) == 2 && n != 0) {
        int disk = 1;
        for (; m % 2 == 0; m /= 2) disk++;
        printf("%d\n", n + 1 - disk);
    }
    return 0;
}
