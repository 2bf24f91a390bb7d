// cause: The pegs are read as if the largest disk came first: the input starts with the smallest, so go through it from its end.
// cause-zh: 程序把输入的第一个盘子当成了最大的盘子：输入是从最小的盘子开始的，应从末尾往前处理。
#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    char s[70];
    scanf("%69s", s);
    long long moves = 0;
    int goal = 0;
    for (int i = n - 1; i >= 0; i--) {
        int peg = s[n - 1 - i] - 'A';
        if (peg == goal) continue;
        moves += 1LL << i;
        goal = 3 - peg - goal;
    }
    printf("%lld\n", moves);
    return 0;
}
