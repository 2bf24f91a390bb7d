// cause: The second recursive call has its pegs in the wrong order: it must take the n - 1 smaller disks from the spare peg to the goal.
// cause-zh: 第二次递归调用的柱子顺序错了：应把 n - 1 个盘子从辅助柱移到目标柱。
#include <stdio.h>

void hanoi(int n, const char* from, const char* spare, const char* to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    printf("%d:%s->%s\n", n, from, to);
    hanoi(n - 1, spare, to, from);
}

int main(void) {
    int n;
    char a[40], b[40], c[40];
    scanf("%d %39s %39s %39s", &n, a, b, c);
    hanoi(n, a, b, c);
    return 0;
}
