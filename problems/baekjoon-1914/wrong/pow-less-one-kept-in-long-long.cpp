// cause: The count passes through a double and a 64-bit integer, as in `long long count = pow(2, N) - 1`, and neither holds it. 2^100 - 1 has 31 digits: keep them in an array, and for each disk double it and add 1 (in Java use BigInteger, in Python 2**N - 1, in JavaScript BigInt).
// cause-zh: 步数经过了 double 和 64 位整数（例如 `long long count = pow(2, N) - 1`），两者都存不下它。2^100 - 1 有 31 位，请用高精度：把各位数字存入数组，每多一个盘子就乘 2 再加 1（Java 用 BigInteger，Python 用 2**N - 1，JavaScript 用 BigInt）。
#include <climits>
#include <cmath>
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
    // What `long long count = pow(2, disks) - 1` gives on x86, without its undefined behaviour.
    std::printf("%lld\n", disks < 63 ? (long long)(std::pow(2.0, disks) - 1) : LLONG_MIN);
    if (disks <= 20) move_tower(disks, 1, 2, 3);
    return 0;
}
