// cause: For an odd n the counts of B and C are swapped: disk 1 always circles A, B, C, so an odd tower ends on B.
// cause-zh: n 为奇数时 B、C 两柱的盘子数反了：1 号盘总按 A、B、C 的方向转，所以奇数个盘子最终移到 B 柱。
#include <stdio.h>

int main(void) {
    int n;
    char m[40];
    while (scanf("%d %39s", &n, m) == 2 && n != 0) {
        int bits[101] = {0}, heights[3] = {0}, from = 0, to = 2;
        for (int disk = 1; disk <= n; disk++) {
            for (int i = 0; m[i]; i++) {
                int value = 10 * bits[disk] + m[i] - '0';
                m[i] = (char)('0' + value / 2);
                bits[disk] = value % 2;
            }
        }
        for (int disk = n; disk >= 1; disk--) {
            heights[bits[disk] ? to : from]++;
            if (bits[disk]) from = 3 - from - to;
            else to = 3 - from - to;
        }
        printf("%d %d %d\n", heights[0], heights[1], heights[2]);
    }
    return 0;
}
