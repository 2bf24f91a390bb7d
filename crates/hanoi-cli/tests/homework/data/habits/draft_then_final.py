def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, c, b)
    print("Move disk", n, "from", a, "to", c)
    hanoi(n - 1, a, b, c)

hanoi(3, "A", "B", "C")

def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, c, b)
    print("Move disk", n, "from", a, "to", c)
    hanoi(n - 1, b, a, c)

hanoi(3, "A", "B", "C")
