// cause: The first recursive call has its pegs in the wrong order: it must take the n - 1 smaller disks from the start to the spare peg.
// cause-zh: 第一次递归调用的柱子顺序错了：应把上面 n - 1 个盘子从起始柱移到辅助柱。
#include <stdio.h>

void hanoi(int n, char from, char spare, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    printf("%c %c\n", from, to);
    hanoi(n - 1, spare, from, to);
}

int main(void) {
    int n;
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
