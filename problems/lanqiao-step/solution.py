import sys

disks, step = map(int, sys.stdin.read().split())

# Disk 1 moves at the odd steps, disk 2 at twice an odd number, disk 3 at four times one.
disk = 1
while step % 2 == 0:
    step //= 2
    disk += 1
# The odd number that is left is 1 at the disk's first move, 3 at its second, and so on.
earlier_moves = step // 2

# A disk always circles one way. The largest goes from A to C, and neighbours go opposite ways.
circle = "ACB" if (disks - disk) % 2 == 0 else "ABC"
source = circle[earlier_moves % 3]
goal = circle[(earlier_moves + 1) % 3]

print(f"#{disk}: {source}->{goal}")
print(2**disks - 1)
