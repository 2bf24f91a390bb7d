// cause: The second recursive call has its pegs in the wrong order: it must take the n - 1 smaller disks from the spare peg to the goal.
// cause-zh: 第二次递归调用的柱子顺序错了：应把 n - 1 个盘子从辅助柱移到目标柱。
#include <stdio.h>

void hanoi(int n, char from, char spare, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    printf("%c %c\n", from, to);
    hanoi(n - 1, spare, to, from);
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
