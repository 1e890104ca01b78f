"""Listing and finding solutions."""

from __future__ import annotations

import ctypes
from array import array
from collections.abc import Generator, Sequence
from random import getrandbits
from typing import Any

from ._arguments import LARGEST_GRID, LARGEST_NUMBER, Problem, Size, Squares, options_for, whole
from ._boards import Board, board_of
from ._calls import Call, Progress, text_from
from ._library import NO_SOLUTION, NoSolutionError, OnRows, OnSolution, lib, limit, succeed

_BATCH = 1024  # solutions, so that the threads seldom change places


def solutions(
    size: Size = None,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    board: str | None = None,
    rules: str | None = None,
    unique: bool = False,
    skip: int = 0,
    threads: int | None = None,
    progress: Progress = None,
) -> Generator[Board, None, None]:
    """Every solution in order, lazily, for a size up to 64.

    The first `skip` are left out, by counting them where that is quicker.
    """
    problem = Problem(limit("MAX_LIST_SIZE"), size, queens, blocks, board, rules)
    options = options_for(problem, unique=unique, threads=threads)
    to_skip = ctypes.byref(ctypes.c_uint64(whole("skip", skip, 0, LARGEST_NUMBER)))
    call = Call(options, progress)

    def take(columns: Any, length: int) -> None:
        call.batch.append(board_of(problem, columns[:length]))
        if len(call.batch) == _BATCH:
            call.hand_over()

    def listing() -> Generator[Board, None, None]:  # apart, so that a mistake is raised at once
        on_solution = call.callback(OnSolution, take)
        yield from call.stream(lib.nq_list_from, problem, options, to_skip, on_solution, None)
        succeed(call.status)

    return listing()


def solve(
    size: Size = None,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    board: str | None = None,
    rules: str | None = None,
    random: bool = False,
    uniform: bool = False,
    seed: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress = None,
) -> Sequence[int]:
    """One solution, or NoSolutionError. It is a Board up to a size of 1,000, and an array above.

    `random` or a `seed` picks one at random, though some are far likelier than others. `uniform`
    gives all the same chance, for a size up to 32.
    """
    most = limit("MAX_COUNT_SIZE" if uniform else "MAX_SIZE")
    problem = Problem(most, size, queens, blocks, board, rules)
    if seed is None and (random or uniform):
        seed = getrandbits(64)
    options = options_for(problem, seed=seed, threads=threads)
    call, found = Call(options, progress, timeout), array("I")

    def take(first_row: int, columns: Any, length: int) -> None:
        found.frombytes(ctypes.string_at(columns, length * found.itemsize))
        if first_row and first_row % 2**20 < length:
            call.hand_over(first_row / problem.size)

    search = lib.nq_solve_uniform if uniform else lib.nq_solve
    if call.run(search, problem, options, call.callback(OnRows, take), None) == NO_SOLUTION:
        cause = text_from(lib.nqpy_write_conflict, problem)
        given = " with these fixed queens and blocked squares" if problem.constrained else ""
        given = given if problem.rules == "queens" else f" under the rules {problem.rules!r}"
        why = f": {cause}" if cause else given
        raise NoSolutionError(f"there is no solution for N = {problem.size}{why}")
    succeed(call.status)
    return found if problem.size > LARGEST_GRID else board_of(problem, found.tolist())
