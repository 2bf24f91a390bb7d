#include <stdio.h>

void hanoi(int n, char from, char spare, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    printf("%c->%c\n", from, to);
    hanoi(n - 1, spare, from, to);
}

int main() {
    int n;
    printf("«Î ‰»Î");
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
