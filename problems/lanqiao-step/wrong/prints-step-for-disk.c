// cause: The number after `#` is M, and it must be the disk that moves; in the sample both happen to be 2.
// cause-zh: `#` 后面输出的是 M，而应该是被移动的盘子的编号；样例里两者恰好都是 2。
#include <stdio.h>

int m, steps;

void hanoi(int n, char from, char spare, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    if (++steps == m) printf("#%d: %c->%c\n", m, from, to);
    hanoi(n - 1, spare, from, to);
}

int main(void) {
    int n;
    scanf("%d %d", &n, &m);
    hanoi(n, 'A', 'B', 'C');
    printf("%d\n", steps);
    return 0;
}
