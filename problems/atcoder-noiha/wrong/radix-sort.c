// cause: The list has over 225,000 moves, as each disk moves twice for each of 14 bits: deal the disks out by halves, and sort each half where it lands.
// cause-zh: 步数超过了 225000，因为 14 个二进制位每一位都让每个盘子移动两次：应按大小分成两半，分到哪根柱子就在哪里继续排序。
#include <stdio.h>

int pegs[4][10000], heights[4];

void move(int from, int to) {
    pegs[to][heights[to]++] = pegs[from][--heights[from]];
    printf("%d %d\n", from, to);
}

int main(void) {
    int n;
    scanf("%d", &n);
    while (heights[1] < n) scanf("%d", &pegs[1][heights[1]++]);
    printf("%d\n", 2 * 14 * n);
    for (int bit = 0; bit < 14; bit++) {
        while (heights[1] > 0) move(1, pegs[1][heights[1] - 1] >> bit & 1 ? 2 : 3);
        while (heights[2] > 0) move(2, 1);
        while (heights[3] > 0) move(3, 1);
    }
    return 0;
}
