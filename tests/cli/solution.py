"""A solution of either problem, for the judge. Its arguments name the problem and a fault."""
import sys

problem, fault = (sys.argv[1:] + [""])[:2]
if fault == "from-file":
    sys.stdin = open("input.txt")
if fault == "to-file":
    sys.stdout = open("output.txt", "w")
read = sys.stdin.readline  # input() would flush


def color_grid():
    size = int(read())
    cells = [(row, column) for row in range(1, size + 1) for column in range(1, size + 1)]
    kinds = [[cell for cell in cells if sum(cell) % 2 == odd] for odd in (0, 1)]
    bans = sys.stdin.read().split() if fault == "reads-all" else (read() for _ in cells)
    for ban in map(int, bans):
        odd = not kinds[0] or (ban == 1 and bool(kinds[1]))
        color = odd + 1 if ban != odd + 1 else 2 - odd if fault == "conflict" else 3
        print(color, *kinds[odd].pop(), flush=fault != "no-flush")


def name_winners():
    for _ in range(int(read())):
        x1, y1, x2, y2 = map(int, read().split())
        blocks = y1 == y2 and x2 > x1 and (fault == "any-gap" or (x2 - x1) % 2 == 0)
        print("Salix Leaf" if blocks else "Walk Alone")


{"coloring": color_grid, "kings": name_winners}[problem]()
