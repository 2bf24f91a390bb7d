// cause: Each disk that is left over counts as a group: together they make one, so the number of groups is N / M rounded up.
// cause-zh: 剩下的每个盘子都被算成了一组：它们合起来只算一组，组数是 N / M 向上取整。
// Fails on: 5 3\n
#include <iostream>

int main() {
    int disks, most;
    std::cin >> disks >> most;
    const int groups = disks / most + disks % most;
    std::cout << (1 << groups) - 1 << '\n';
    return 0;
}
