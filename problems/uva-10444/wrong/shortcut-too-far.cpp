// cause: The count is 4n - 2p + 1 for too tall a tower: that holds only up to n = p(p - 1) / 2, and further disks add 8 moves or more.
// cause-zh: 盘数过多时仍然输出 4n - 2p + 1：它只在 n 不超过 p(p - 1) / 2 时成立，之后每个盘子至少增加 8 步。
// Fails on: 7 4\n0 0\n
#include <algorithm>
#include <iostream>

// There is room for C(j + pegs - 3, j) disks that move 2^j times. The cheapest is filled first.
long long frame_stewart(int disks, int pegs) {
    if (disks >= pegs && disks <= pegs * (pegs - 1) / 2 + 1) {
        return 4 * disks - 2 * pegs + 1;
    }
    long long total = 0;
    int room = 1;
    for (int j = 0; disks > 0; ++j) {
        const int taken = std::min(room, disks);
        total += taken * (1LL << j);
        disks -= taken;
        room = room * (j + pegs - 2) / (j + 1);  // The next binomial; the division is exact.
    }
    return total;
}

int main() {
    int disks, pegs;
    // No disks is a case, so the pegs tell the closing line.
    for (int number = 1; std::cin >> disks >> pegs && pegs != 0; ++number) {
        std::cout << "Case " << number << ": " << frame_stewart(disks, pegs) << '\n';
    }
    return 0;
}
