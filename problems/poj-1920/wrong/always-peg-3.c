// cause: The disks are always gathered on peg 3: any peg will do, and the cheapest is that of the largest disk.
// cause-zh: 程序总是把盘子集中到 3 号柱：目标柱可以任选，选最大的盘子所在的柱子步数最少。
#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    static int peg_of[100001];
    int heights[4], disk, moves = 0;
    scanf("%d %d %d", &heights[1], &heights[2], &heights[3]);
    for (int peg = 1; peg <= 3; peg++) {
        while (heights[peg]-- > 0 && scanf("%d", &disk) == 1) peg_of[disk] = peg;
    }
    int goal = 3;
    printf("%d\n", goal);
    for (disk = n; disk >= 1; disk--) {
        moves = (2 * moves + (peg_of[disk] != goal)) % 1000000;
        if (peg_of[disk] != goal) goal = 6 - peg_of[disk] - goal;
    }
    printf("%d\n", moves);
    return 0;
}
