"""Boards with exactly one solution."""

from __future__ import annotations

import ctypes
from ctypes import c_int, c_uint32, c_uint64
from dataclasses import dataclass, field
from random import getrandbits
from typing import Literal, get_args

from ._arguments import RULES, Problem, choice, options_for, whole
from ._boards import Board, board_of
from ._calls import Call, Progress, text_from
from ._library import FORMAT_BOARD, FORMAT_SVG, NO_SOLUTION, Handle, lib, limit, succeed

# Both in the order of their enumeration.
Clues = Literal["queens", "blocks", "both"]
Difficulty = Literal["any", "easy", "medium", "hard"]

_LARGEST = limit("MAX_PUZZLE_SIZE")


class _Puzzle(ctypes.Structure):
    _fields_ = (
        ("problem", c_uint64 * limit("PACKED_WORDS")),
        ("solution", c_uint32 * _LARGEST),
        ("difficulty", c_int),
    )


def _drawn(problem: Handle, format: int) -> str:
    return text_from(lambda out: lib.nq_write_problem(problem, format, out, None))


@dataclass(frozen=True)
class Puzzle:
    """A problem with one solution. `str(puzzle)` is its grid, which `board=` takes."""

    size: int
    queens: tuple[tuple[int, int], ...]
    blocks: tuple[tuple[int, int], ...]
    difficulty: Difficulty
    solution: Board = field(repr=False)
    rules: str
    _grid: str = field(repr=False)

    def __str__(self) -> str:
        return self._grid

    def svg(self) -> str:
        """A picture of the clues alone."""
        return _drawn(Problem(_LARGEST, None, board=self._grid, rules=self.rules), FORMAT_SVG)

    _repr_svg_ = svg


def _unpack(made: _Puzzle, rules: str) -> Puzzle:
    unpacked = Handle("problem")
    succeed(lib.nq_problem_unpack(made.problem, unpacked.out))
    grid = _drawn(unpacked, FORMAT_BOARD).rstrip()
    problem = Problem(_LARGEST, None, board=grid, rules=rules)
    queens, blocks = map(problem.squares, (lib.nq_problem_has_queen, lib.nq_problem_has_block))
    solution = board_of(problem, made.solution[: problem.size])
    difficulty = get_args(Difficulty)[made.difficulty]
    return Puzzle(problem.size, queens, blocks, difficulty, solution, rules, grid)


def puzzles(
    size: int,
    count: int,
    *,
    rules: str = "queens",
    clues: Clues = "queens",
    difficulty: Difficulty = "any",
    seed: int | None = None,
    progress: Progress = None,
) -> list[Puzzle]:
    """`count` puzzles with different solutions and no needless clue, for a size up to 32."""
    kind = (
        whole("size", size, 1, _LARGEST),
        choice("clues", clues, get_args(Clues)),
        choice("difficulty", difficulty, get_args(Difficulty)),
    )
    made, found = (_Puzzle * whole("count", count, 1, limit("MAX_PUZZLES")))(), c_uint32()
    options = options_for(None, seed=getrandbits(64) if seed is None else seed)
    succeed(lib.nq_options_set_rules(options, choice("rules", rules, RULES)))
    call = Call(options, progress)
    call.run(lib.nq_make_puzzles, *kind, options, made, len(made), ctypes.byref(found))
    if call.status == NO_SOLUTION:
        asked = f"{size=}, {clues=} and {difficulty=}"
        raise ValueError(f"found {found.value} puzzles with {asked}, not {count}")
    succeed(call.status)
    return [_unpack(each, rules) for each in made]


def puzzle(
    size: int,
    *,
    rules: str = "queens",
    clues: Clues = "queens",
    difficulty: Difficulty = "any",
    seed: int | None = None,
    progress: Progress = None,
) -> Puzzle:
    """The first of `puzzles`."""
    return puzzles(
        size, 1, rules=rules, clues=clues, difficulty=difficulty, seed=seed, progress=progress
    )[0]
