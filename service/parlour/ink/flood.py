"""Finds the area that a fill covers. Pillow's own flood visits each pixel in Python, and does not cross corners."""

from collections.abc import Iterator


def runs_around(inside: bytearray, width: int, seed: int) -> Iterator[tuple[int, int, int]]:
    """The row, first column and last column of each run of ones that is joined to the seed. It zeroes them."""
    seeds = [seed]
    while seeds:
        seed = seeds.pop()
        if not inside[seed]:
            continue
        row = seed // width
        row_start, row_end = row * width, (row + 1) * width
        first = max(inside.rfind(0, row_start, seed) + 1, row_start)
        after = end_of_run(inside, seed, row_end)
        inside[first:after] = bytes(after - first)
        yield row, first - row_start, after - 1 - row_start
        # One pixel further each way takes in the diagonal neighbours.
        left, right = max(first - 1, row_start), min(after + 1, row_end)
        for shift in (-width, width) if row else (width,):
            place = left + shift
            while (place := inside.find(1, place, right + shift)) >= 0:
                seeds.append(place)
                place = end_of_run(inside, place, right + shift)


def end_of_run(inside: bytearray, start: int, limit: int) -> int:
    end = inside.find(0, start, limit)
    return limit if end < 0 else end
