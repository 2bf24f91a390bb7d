// cause: This is the cost of the shortest list, which need not be the cheapest: also try the largest disk by way of the spare peg, at every height, one disk included.
// cause-zh: 输出的是步数最少的方案的费用，它不一定最便宜：每一层（包括只有一个盘子时）都要再试试让最大的盘子经过辅助柱。
#include <stdio.h>

int main(void) {
    int n, t[3][3];
    long long f[41][3][3] = {{{0}}};
    for (int i = 0; i < 9; i++) scanf("%d", &t[i / 3][i % 3]);
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        for (int a = 0; a < 3; a++) {
            for (int b = 0; b < 3; b++) {
                if (a == b) continue;
                int c = 3 - a - b;
                f[i][a][b] = f[i - 1][a][c] + t[a][b] + f[i - 1][c][b];
            }
        }
    }
    printf("%lld\n", f[n][0][2]);
    return 0;
}
