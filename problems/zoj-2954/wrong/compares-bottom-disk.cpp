// cause: A disk may land on a smaller one unnoticed: compare it with the top disk of its new peg, not the bottom one.
// cause-zh: 大盘子放到小盘子上却没有被发现：应和目标柱最上面的盘子比较，而不是最下面的。
// Fails on: 1\n3 4\n1 3\n1 2\n3 1\n2 1\n
#include <iostream>
#include <vector>

// Reads one case to its end, and returns its result.
int replay() {
    int disks, moves;
    std::cin >> disks >> moves;
    std::vector<int> pegs[4];  // Pegs 1 to 3, each from the bottom up.
    for (int disk = disks; disk >= 1; --disk) pegs[1].push_back(disk);

    int result = 0;
    for (int step = 1; step <= moves; ++step) {
        int from, to;
        std::cin >> from >> to;
        if (result != 0) continue;  // Settled, but the moves must still be read.
        if (pegs[from].empty() || (!pegs[to].empty() && pegs[to].front() < pegs[from].back())) {
            result = -step;
        } else {
            const int disk = pegs[from].back();
            pegs[from].pop_back();
            pegs[to].push_back(disk);
            if (pegs[1].empty() && pegs[2].empty()) result = step;
        }
    }
    return result;
}

int main() {
    std::ios::sync_with_stdio(false);
    int cases;
    std::cin >> cases;
    while (cases-- > 0) std::cout << replay() << '\n';
    return 0;
}
