#include <stdio.h>

void hanoi(int n, char from, char spare, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    printf("%c->%c\n", from, to);
    hanoi(n - 1, spare, from, to);
}

int main() {
    int n;
    printf("Enter n up to 10");
    scanf("%d", &n);
    hanoi(n, '1', '2', '3');
    return 0;
}
