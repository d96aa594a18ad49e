"""The warehouse of Major Construction, and how the chip moves in it."""

from collections.abc import Iterator

from ..engine.luck import Cards

Cell = tuple[int, int]
Warehouse = tuple[tuple[int | None, ...], ...]

_DIRECTIONS = ((-1, 0), (0, -1), (0, 1), (1, 0))


def cards_in(warehouse: Warehouse) -> Cards:
    return tuple([card for row in warehouse for card in row if card])


def routes(warehouse: Warehouse, chip: Cell) -> dict[Cell, Cell | None]:
    """Each card that the chip can reach, with the empty cell that a double move turns on."""
    found: dict[Cell, Cell | None] = dict.fromkeys(_nearest(warehouse, chip))
    if not found:
        for direction in _DIRECTIONS:
            for corner in _line(warehouse, chip, direction):
                for cell in _nearest(warehouse, corner):
                    found.setdefault(cell, corner)
    return found


def _nearest(warehouse: Warehouse, start: Cell) -> Iterator[Cell]:
    for direction in _DIRECTIONS:
        for row, column in _line(warehouse, start, direction):
            if warehouse[row][column]:
                yield row, column
                break


def _line(warehouse: Warehouse, start: Cell, direction: Cell) -> Iterator[Cell]:
    (row, column), (down, right) = start, direction
    rows, columns = len(warehouse), len(warehouse[0])
    while 0 <= (row := row + down) < rows and 0 <= (column := column + right) < columns:
        yield row, column
