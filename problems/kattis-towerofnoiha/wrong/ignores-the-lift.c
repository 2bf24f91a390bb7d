// cause: This is 2^n - 1 - k, what was left of the solution before the pile was lifted: count from the state in which A's disks lie on C.
// cause-zh: 输出的是 2^n - 1 - k，即搬动之前还剩的步数：应从 A 柱的盘子整体搬到 C 柱之后的状态算起。
#include <stdio.h>
#include <string.h>

int main(void) {
    int n;
    scanf("%d", &n);
    static char k[200001];
    scanf("%200000s", k);
    int zeros = n - (int)strlen(k), started = 0;
    for (int i = 0; i < n; i++) {
        int digit = i < zeros || k[i - zeros] == '0';
        started |= digit;
        if (started || i == n - 1) putchar('0' + digit);
    }
    putchar('\n');
    return 0;
}
