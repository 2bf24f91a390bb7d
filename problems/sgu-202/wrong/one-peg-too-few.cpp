// cause: The count is 2N - 1 when N = M, which needs a peg for every disk beside the first peg: that holds only when N is less than M.
// cause-zh: N = M 时输出了 2N - 1，这需要除起始柱外每个盘子各有一根柱子：只有 N 小于 M 时才成立。
// Fails on: 4 4\n
#include <iostream>
#include <vector>

double least[66][65];
int parked[66][65];
std::vector<int> stacks[66];

// `spares` is a copy, so each call may use it up.
void move_tower(int disks, int from, int to, std::vector<int> spares) {
    if (disks == 1) {
        std::cout << "move " << stacks[from].back() << " from " << from << " to " << to;
        if (!stacks[to].empty()) std::cout << " atop " << stacks[to].back();
        std::cout << '\n';
        stacks[to].push_back(stacks[from].back());
        stacks[from].pop_back();
        return;
    }
    const int small = parked[spares.size() + 2][disks], park = spares.back();
    spares.back() = to;
    move_tower(small, from, park, spares);
    move_tower(disks - small, from, to, std::vector<int>(spares.begin(), spares.end() - 1));
    spares.back() = from;
    move_tower(small, park, to, spares);
}

int main() {
    int disks, pegs;
    std::cin >> disks >> pegs;
    for (int p = 2; p <= pegs; ++p) {
        least[p][1] = 1;
        for (int n = 2; n <= disks; ++n) {
            least[p][n] = 1e30;
            for (int k = 1; p > 2 && k < n; ++k) {
                const double moves = 2 * least[p][k] + least[p - 1][n - k];
                if (moves < least[p][n]) {
                    least[p][n] = moves;
                    parked[p][n] = k;
                }
            }
        }
    }
    std::cout << (disks <= pegs ? 2 * disks - 1 : least[pegs][disks]) << '\n';
    std::vector<int> spares;
    for (int peg = 2; peg < pegs; ++peg) spares.push_back(peg);
    for (int disk = disks; disk >= 1; --disk) stacks[1].push_back(disk);
    move_tower(disks, 1, pegs, spares);
    return 0;
}
