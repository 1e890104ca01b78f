"""Results that are tuples, and draw themselves in a notebook."""

from __future__ import annotations

from ctypes import c_uint32
from typing import Any

from ._arguments import LARGEST_GRID, Problem, whole
from ._calls import text_from
from ._library import FORMAT_SVG, Count, Handle, lib, succeed


class Board(tuple[int, ...]):
    """Each row's column. Any such sequence can be drawn: `Board([0, 2, 1]).svg()`."""

    _problem: Problem | None = None  # if it has constraints

    def svg(self) -> str:
        """A picture, with the problem's fixed queens and blocked squares."""
        problem = self._problem or Problem(LARGEST_GRID, len(self))
        columns = [whole("a column", column, 0, len(self) - 1) for column in self]

        def draw(on_text: Any) -> int:
            writer = Handle("writer")
            succeed(lib.nq_writer_new(problem, FORMAT_SVG, on_text, None, writer.out))
            lib.nq_writer_set_base(writer, 0)
            lib.nq_writer_add(writer, (c_uint32 * len(self))(*columns), len(self))
            return int(lib.nq_writer_finish(writer))  # which gives any earlier failure again

        return text_from(draw)

    _repr_svg_ = svg


class HeatMap(tuple[tuple[int, ...], ...]):
    """`heat[row][column]` is the number of solutions with a queen there."""

    _problem: Problem

    def svg(self) -> str:
        """A picture, in which more solutions make a darker square."""
        counts = [Count(count % 2**64, count >> 64) for row in self for count in row]
        array = (Count * len(counts))(*counts)
        return text_from(lambda out: lib.nq_write_heat_map(self._problem, array, 0, out, None))

    _repr_svg_ = svg


def board_of(problem: Problem, columns: list[int]) -> Board:
    board = Board(columns)
    if problem.constrained or problem.rules != "queens":
        board._problem = problem
    return board
