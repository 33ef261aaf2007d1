"""第 01 关的一个完整的引擎：圆各走各的直线。"""

import sys

circles: list[list[float]] = []  # 每个圆是 [x, y, vx, vy]
for line in sys.stdin:
    word, *rest = line.split()
    n = [float(text) for text in rest]
    if word == "circle":
        circles.append(n[:4])  # 后面的数这一关用不着
    elif word == "run":
        dt, steps = n[0], int(n[1])
        for _ in range(steps):
            for circle in circles:
                circle[0] += circle[2] * dt
                circle[1] += circle[3] * dt
                print(*circle)
    else:
        sys.exit(f"不认识 {word!r}")
