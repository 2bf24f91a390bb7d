// cause: The count is 1 too large, as happens with pow from N = 54 on: a double keeps about 16 digits, so taking 1 off changes nothing. 2^100 - 1 has 31 digits: keep them in an array, and for each disk double it and add 1 (in Java use BigInteger, in Python 2**N - 1, in JavaScript BigInt).
// cause-zh: 步数比正确答案大 1。用 pow 计算时，从 N = 54 起就会这样：double 只有约 16 位有效数字，减 1 不起作用。2^100 - 1 有 31 位，请用高精度：把各位数字存入数组，每多一个盘子就乘 2 再加 1（Java 用 BigInteger，Python 用 2**N - 1，JavaScript 用 BigInt）。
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
    std::printf("%.0f\n", std::pow(2.0, disks) - 1);
    if (disks <= 20) move_tower(disks, 1, 2, 3);
    return 0;
}
