// cause: The smaller disks always go forwards: while a disk is on the middle peg, those above it are on their way back, so swap the two ends for them.
// cause-zh: 较小的盘子总是正向移动：一个盘子在中间柱上时，比它小的盘子正在往回移，要把两端对调。
#include <stdio.h>

int main(void) {
    int n;
    long long k;
    while (scanf("%d %lld", &n, &k) == 2) {
        int peg_of[40];
        long long third = 1;
        for (int i = 1; i < n; i++) third *= 3;
        for (int disk = n; disk >= 1; disk--) {
            int made = (int)(k / third);
            peg_of[disk] = made;
            k %= third;
            third /= 3;
        }
        for (int peg = 0; peg < 3; peg++) {
            int count = 0;
            for (int disk = n; disk >= 1; disk--) {
                if (peg_of[disk] == peg) printf(count++ ? " %d" : "%d", disk);
            }
            puts(count ? "" : "0");
        }
    }
    return 0;
}
