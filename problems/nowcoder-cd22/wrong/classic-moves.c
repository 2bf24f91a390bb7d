// cause: These are the moves of the ordinary puzzle. Here no disk goes straight between left and right: it stops on mid, and the smaller disks cross three times.
// cause-zh: 输出的是普通汉诺塔的步骤。本题不能在 left 和 right 之间直接移动：必须经过 mid，较小的盘子要来回移动三趟。
#include <stdio.h>

void hanoi(int n, const char* from, const char* spare, const char* to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    printf("Move %d from %s to %s\n", n, from, to);
    hanoi(n - 1, spare, from, to);
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, "left", "mid", "right");
    printf("It will move %d steps.\n", (1 << n) - 1);
    return 0;
}
