// cause: One space stands between `=>` and the first disk, and there must be three.
// cause-zh: `=>` 和第一个盘子之间只有一个空格，应该有三个。
#include <stdio.h>

int m, pegs[3][250], heights[3];

void show(void) {
    for (int peg = 0; peg < 3; peg++) {
        printf("%c=>", 'A' + peg);
        for (int i = 0; i < heights[peg]; i++) printf(" %d", pegs[peg][i]);
        printf("\n");
    }
    printf("\n");
}

void hanoi(int n, int from, int to) {
    if (n == 0) return;
    hanoi(n - 1, from, 3 - from - to);
    if (m == 0) return;
    m--;
    pegs[to][heights[to]++] = pegs[from][--heights[from]];
    show();
    hanoi(n - 1, 3 - from - to, to);
}

int main(void) {
    int n;
    for (int test = 1; scanf("%d %d", &n, &m) == 2 && n != 0; test++) {
        heights[0] = heights[1] = heights[2] = 0;
        for (int disk = n; disk >= 1; disk--) pegs[0][heights[0]++] = disk;
        printf("Problem #%d\n\n", test);
        show();
        hanoi(n, 0, 2);
    }
    return 0;
}
