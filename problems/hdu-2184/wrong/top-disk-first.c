// cause: A peg's disks are listed from the top down: list them from the bottom up, the largest first.
// cause-zh: 每根柱子上的盘子是从上往下输出的：应从下往上，先输出最大的盘子。
#include <stdio.h>

int main(void) {
    int t, n;
    long long m;
    scanf("%d", &t);
    while (t-- > 0 && scanf("%d %lld", &n, &m) == 2) {
        int pegs[3][64], heights[3] = {0}, from = 0, to = 2;
        for (int disk = n; disk >= 1; disk--) {
            int spare = 3 - from - to;
            if (m >> (disk - 1) & 1) {
                pegs[to][heights[to]++] = disk;
                from = spare;
            } else {
                pegs[from][heights[from]++] = disk;
                to = spare;
            }
        }
        for (int peg = 0; peg < 3; peg++) {
            printf("%d", heights[peg]);
            for (int i = heights[peg] - 1; i >= 0; i--) printf(" %d", pegs[peg][i]);
            printf("\n");
        }
    }
    return 0;
}
