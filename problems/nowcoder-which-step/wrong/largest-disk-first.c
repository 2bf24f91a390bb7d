// cause: The pegs are read as if the largest disk came first: the input starts with the smallest, so go through it from its end.
// cause-zh: 程序把输入的第一个盘子当成了最大的盘子：输入是从最小的盘子开始的，应从末尾往前处理。
#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    static int peg_of[2000001];
    for (int disk = n; disk >= 1; disk--) scanf("%d", &peg_of[disk]);
    int step = 0, from = 1, to = 3;
    for (int disk = n; disk >= 1 && step >= 0; disk--) {
        int spare = 6 - from - to;
        if (peg_of[disk] == from) {
            step = 2 * step % 1000000007;
            to = spare;
        } else if (peg_of[disk] == to) {
            step = (2 * step + 1) % 1000000007;
            from = spare;
        } else {
            step = -1;
        }
    }
    printf("%d\n", step);
    return 0;
}
