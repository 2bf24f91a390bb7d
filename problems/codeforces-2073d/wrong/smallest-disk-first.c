// cause: A range is taken as if disk l were its largest: disk r is, so the wanted peg enters at the right end and passes to the left.
// cause-zh: 程序把区间里的 l 号盘当成了最大的盘子：最大的是 r 号盘，目标柱应从右端开始向左传递。
#include <stdio.h>

int peg_of[100001];

int main(void) {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int disk = 1; disk <= n; disk++) scanf("%d", &peg_of[disk]);
    while (q-- > 0) {
        char kind;
        int x, y;
        scanf(" %c %d %d", &kind, &x, &y);
        if (kind == 'c') {
            peg_of[x] = y;
            continue;
        }
        int moves = 0, goal = 1;
        for (int disk = x; disk <= y; disk++) {
            moves = (2 * moves + (peg_of[disk] != goal)) % 998244353;
            if (peg_of[disk] != goal) goal = 6 - peg_of[disk] - goal;
        }
        printf("%d\n", moves);
    }
    return 0;
}
