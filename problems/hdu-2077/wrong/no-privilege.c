// cause: This is 3^n - 1, the count when no disk may lie on a smaller one. The largest may, so add its 2 moves to one crossing of the other n - 1.
// cause-zh: 输出的是 3^n - 1，没有用到最大的盘子可以放在最上面这条规则：答案是其余 n - 1 个盘子移动一趟的步数再加 2。
#include <stdio.h>

int main(void) {
    int t, n;
    scanf("%d", &t);
    while (t-- > 0 && scanf("%d", &n) == 1) {
        long long f = 0;
        for (int i = 0; i < n; i++) f = 3 * f + 2;
        printf("%lld\n", f);
    }
    return 0;
}
