print(" 3")
print(" 4    1    2")
print("---  ---  ---")
