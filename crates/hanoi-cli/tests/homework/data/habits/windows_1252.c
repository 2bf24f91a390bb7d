#include <stdio.h>

void hanoi(int n, char from, char spare, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    printf("De %c para %c, já\n", from, to);
    hanoi(n - 1, spare, from, to);
}

int main() {
    int n;
    printf("Número: ");
    scanf("%d", &n);
    hanoi(n, 'A', 'B', 'C');
    return 0;
}
