// cause: A size's disks are reduced modulo m too early, so that m + 1 disks pass for a single one: test a_i = 1 on the number as it was read.
// cause-zh: 每种盘的个数过早地对 m 取了模，m + 1 个盘子被当成了一个：判断 a_i = 1 要用读入的原值。
// Fails on: 2 3\n1 4\n
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    int sizes, modulus;
    while (std::cin >> sizes >> modulus) {
        // The moves for the sizes so far: with the largest upside down, and with all in order.
        int any_order = 0, in_order = 0;
        for (int size = 1; size <= sizes; ++size) {
            int disks;
            std::cin >> disks;
            disks %= modulus;
            if (disks == 0) disks = modulus;
            const int crossing_once = 2 * any_order + disks;
            if (size == 1) {
                in_order = 2 * disks - 1;
            } else if (disks == 1) {
                in_order = crossing_once;  // One disk cannot be upside down.
            } else {
                in_order = 2 * any_order + 2 * disks + in_order;
            }
            any_order = crossing_once % modulus;
            in_order %= modulus;
        }
        std::cout << in_order << '\n';
    }
    return 0;
}
