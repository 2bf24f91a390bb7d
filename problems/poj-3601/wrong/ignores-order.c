// cause: This count leaves the largest size upside down: to keep equal disks in order, a size with several disks must cross twice.
// cause-zh: 这个步数会让最大的一种盘上下颠倒：要保持相同大小的盘子的顺序，有多个盘子的那一种必须移动两趟。
#include <stdio.h>

int main(void) {
    int n;
    while (scanf("%d", &n) == 1) {
        int m, count, moves = 0;
        scanf("%d", &m);
        while (n-- > 0 && scanf("%d", &count) == 1) moves = (2 * moves + count) % m;
        printf("%d\n", moves);
    }
    return 0;
}
