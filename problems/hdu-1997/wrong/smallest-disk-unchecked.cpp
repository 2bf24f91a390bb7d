// cause: A state passes although disk 1 is on its spare peg: test the smallest disk as you test the others.
// cause-zh: 1 号盘在它的辅助柱上时也输出了 true：最小的盘子要和其他盘一样检查。
// Fails on: 1\n3\n2 3 1\n1 2\n0\n
#include <iostream>

const int MAX_DISKS = 64;

// Whether disks 1 to `disk` stand as they do at some time on their way from `from` to `to`.
bool occurs(const int peg_of[], int disk, int from, int spare, int to) {
    if (disk == 0 || (disk == 1 && from == 2)) {
        return true;
    }
    if (peg_of[disk] == from) {
        return occurs(peg_of, disk - 1, from, to, spare);
    }
    // The largest disk moves only once, so it never visits the spare peg.
    return peg_of[disk] == to && occurs(peg_of, disk - 1, spare, from, to);
}

int main() {
    int cases, disks;
    std::cin >> cases;
    while (cases-- > 0 && std::cin >> disks) {
        int peg_of[MAX_DISKS + 1] = {0};
        for (int peg = 0; peg < 3; ++peg) {
            int height, disk;
            std::cin >> height;
            while (height-- > 0 && std::cin >> disk) {
                peg_of[disk] = peg;
            }
        }
        std::cout << (occurs(peg_of, disks, 0, 1, 2) ? "true" : "false") << '\n';
    }
    return 0;
}
