// cause: C is empty after the call. The disks must end in the very list that was passed as C, and not in a copy of it, in another list of that name, or in B.
// cause-zh: 调用结束后 C 是空的。盘子必须放进传入的那个 C 里，而不是它的副本、另一个同名的列表或者 B。
void hanota(int* A, int ASize, int* B, int BSize, int** C, int* CSize) {
    C = &A;
    CSize = &ASize;
}
