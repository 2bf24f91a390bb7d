// cause: N / M is rounded down: the disks that are left over make a group too, so round it up.
// cause-zh: N / M 被向下取整了：剩下的盘子也算一组，应向上取整。
#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    int m;
    scanf("%d", &m);
    printf("%d\n", (1 << (n / m)) - 1);
    return 0;
}
