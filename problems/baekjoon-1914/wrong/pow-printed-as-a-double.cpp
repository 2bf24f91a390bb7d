// cause: The count is printed as a floating-point number, such as pow returns, and so cut to six digits. A cast to long long is not enough, since 2^100 - 1 has 31 digits: keep them in an array, and for each disk double it and add 1 (in Java use BigInteger, in Python 2**N - 1, in JavaScript BigInt).
// cause-zh: 步数被当作浮点数输出（pow 返回的就是浮点数），只保留了六位有效数字。转成 long long 也不够：2^100 - 1 有 31 位，请用高精度：把各位数字存入数组，每多一个盘子就乘 2 再加 1（Java 用 BigInteger，Python 用 2**N - 1，JavaScript 用 BigInt）。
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
    std::printf("%g\n", std::pow(2.0, disks) - 1);  // as `cout <<` prints a double
    if (disks <= 20) move_tower(disks, 1, 2, 3);
    return 0;
}
