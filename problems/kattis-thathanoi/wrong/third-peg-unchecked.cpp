// cause: A larger disk on a smaller one goes unnoticed on the third peg: check the order on all three, and answer `No`.
// cause-zh: 没有发现第三根柱子上大盘子压着小盘子：三根柱子的顺序都要检查，不合法就输出 `No`。
// Fails on: 0\n0\n2 1 2\n
#include <iostream>

int main() {
    int peg_of[51] = {0}, disks = 0;
    bool occurs = true;
    for (int peg = 0; peg < 3; ++peg) {
        int height, below = 51;
        for (std::cin >> height; height > 0; --height, ++disks) {
            int disk;
            std::cin >> disk;
            if (peg < 2 && disk > below) occurs = false;
            peg_of[disk] = peg;
            below = disk;
        }
    }
    long long left = 0;
    for (int disk = disks, from = 0, to = 2; disk >= 1; --disk) {
        const int spare = 3 - from - to;
        if (peg_of[disk] == spare) occurs = false;
        if (peg_of[disk] == from) {
            left += 1LL << (disk - 1);
            to = spare;
        } else {
            from = spare;
        }
    }
    if (occurs) {
        std::cout << left << '\n';
    } else {
        std::cout << "No\n";
    }
    return 0;
}
