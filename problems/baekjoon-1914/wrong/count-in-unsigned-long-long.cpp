// cause: The count stops at the largest unsigned 64-bit integer, which is enough only up to N = 64. 2^100 - 1 has 31 digits: keep them in an array, and for each disk double it and add 1 (in Java use BigInteger, in Python 2**N - 1, in JavaScript BigInt).
// cause-zh: 步数停在了 64 位无符号整数的最大值上，这种类型最多只够算到 N = 64。2^100 - 1 有 31 位，请用高精度：把各位数字存入数组，每多一个盘子就乘 2 再加 1（Java 用 BigInteger，Python 用 2**N - 1，JavaScript 用 BigInt）。
#include <cstdio>

void move_tower(int disks, int from, int spare, int to) {
    if (disks == 0) return;
    move_tower(disks - 1, from, to, spare);
    std::printf("%d %d\n", from, to);
    move_tower(disks - 1, spare, from, to);
}

int main() {
    int disks;
    if (std::scanf("%d", &disks) != 1) return 1;
    unsigned long long count = 0;
    for (int disk = 1; disk <= disks; ++disk) count = 2 * count + 1;
    std::printf("%llu\n", count);
    if (disks <= 20) move_tower(disks, 1, 2, 3);
    return 0;
}
