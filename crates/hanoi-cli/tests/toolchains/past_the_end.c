#include <stdio.h>
#include <stdlib.h>
int main(void) {
    long long *powers = (long long *)malloc(35 * sizeof(long long));
    int n, i;
    while (scanf("%d", &n) == 1) {
        powers[0] = 1;
        for (i = 1; i <= n; i++) powers[i] = powers[i - 1] * 3;
        printf("%lld\n", powers[n] - 1);
    }
    return 0;
}
