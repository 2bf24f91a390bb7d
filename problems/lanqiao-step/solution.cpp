#include <iostream>

int main() {
    int disks;
    unsigned long long step;
    std::cin >> disks >> step;

    // Disk 1 moves at the odd steps, disk 2 at twice an odd number, disk 3 at four times one.
    int disk = 1;
    while (step % 2 == 0) {
        step /= 2;
        ++disk;
    }
    // The odd number that is left is 1 at the disk's first move, 3 at its second, and so on.
    const unsigned long long earlier_moves = step / 2;

    // A disk always circles one way. The largest goes from A to C, and neighbours go opposite ways.
    const char *circle = (disks - disk) % 2 == 0 ? "ACB" : "ABC";
    const char from = circle[earlier_moves % 3];
    const char to = circle[(earlier_moves + 1) % 3];

    std::cout << '#' << disk << ": " << from << "->" << to << '\n';
    // 2^N - 1 is N ones in binary. Built so, it is right for N = 64 too, where a shift is not.
    unsigned long long total = 0;
    for (int i = 0; i < disks; ++i) total = 2 * total + 1;
    std::cout << total << '\n';
    return 0;
}
