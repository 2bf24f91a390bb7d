def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, c, b)
    print("Move disk", n, "from", a, "to", c)
    hanoi(n - 1, b, a, c)

n = int(input())
print("把盘子从'A'经过'B'移到'C'的步骤:")
hanoi(n, "A", "B", "C")
