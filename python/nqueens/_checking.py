"""Judging what a program printed."""

from __future__ import annotations

import json
import reprlib
from collections.abc import Iterable, Mapping, Set, Sized
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from ._arguments import Problem, Size, Squares, choice, encoded, options_for, whole
from ._calls import Call, Progress
from ._library import ERROR_INPUT, ERROR_UNSUPPORTED, lib, limit, succeed

# In the order of nq_notation.
Notation = Literal["fen", "grid", "chess", "pairs", "digits", "columns"]


@dataclass(frozen=True)
class Fault:
    line: int | None  # of the text, from 1
    reason: str
    message: str


@dataclass(frozen=True)
class Verdict:
    """True if the work is right. `faults` has the first 1,000.

    `candidates` are the usual bugs that print the same, and `bug` is set where there is just one.
    """

    right: bool
    size: int
    boards: int
    missing: int
    faults: tuple[Fault, ...] = field(repr=False)
    bug: str | None
    candidates: tuple[str, ...] = field(repr=False)
    diagnosis: str | None = field(repr=False)
    message: str

    def __bool__(self) -> bool:
        return self.right

    def __str__(self) -> str:
        return self.message


def _boards_in(work: Any) -> list[Any]:
    """A mapping's keys, or a set's members, would pass for columns."""
    if isinstance(work, Iterable) and not isinstance(work, (Mapping, Set)):
        items = list(work)
        if not any(isinstance(item, Iterable) for item in items):
            return [items] if items else []
        if not any(
            isinstance(item, (Mapping, Set)) or not isinstance(item, Sized) for item in items
        ):
            return items
    raise TypeError(
        f"check takes a str, bytes, a board's columns or several boards, not {reprlib.repr(work)}"
    )


def _as_line(columns: Any, size: int, base: int) -> str:
    """Text may wrap a board or run two together, so a wrong length must not get that far."""
    if len(columns) != size:
        raise ValueError(f"a board of size {size} has {size} columns, not {reprlib.repr(columns)}")
    return " ".join(str(whole("a column", c, base, size - 1 + base)) for c in columns) + "\n"


def check(
    text: str | bytes | Iterable[int] | Iterable[Iterable[int]],
    size: Size = None,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    board: str | None = None,
    rules: str | None = None,
    all: bool = False,
    unique: bool = False,
    total: bool = False,
    allow_repeats: bool = False,
    transpose: bool = False,
    notation: Notation | None = None,
    base: int | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Verdict:
    """Judges the boards in a program's output, or boards given as columns.

    `all` demands every solution once, `unique` one of each family, and `total` the true count.
    The `encoding` of bytes is recognised unless it is named. Text that cannot be judged raises
    ValueError.
    """
    is_output = isinstance(text, (str, bytes, bytearray))
    boards = [] if is_output else _boards_in(text)
    data = encoded("text", text) if is_output else b""
    named = encoded("encoding", encoding) if encoding and not isinstance(text, str) else None
    stated = queens != () or blocks != () or rules not in (None, "queens")
    if size is None and board is None and (boards or stated):
        size = len(boards[0]) if boards else lib.nqpy_size_of(data, len(data), named) or None
    stated = stated or size is not None or board is not None
    problem = Problem(limit("MAX_SIZE"), size, queens, blocks, board, rules) if stated else None
    if not is_output:
        notation, base = "columns", whole("base", base or 0, 0, 1)
        data = "".join(_as_line(each, problem.size, base) for each in boards if problem).encode()
    base = None if base is None else whole("base", base, 0, 1)
    # In the order of their bits, from NQ_CHECK_ALL on.
    demands = all or unique, total, transpose, base == 0, base == 1, allow_repeats
    flags = sum(1 << bit for bit, wanted in enumerate(demands) if wanted)
    only = -1 if notation is None else choice("notation", notation, get_args(Notation))
    options = options_for(problem, unique=unique, threads=threads)
    call = Call(options, progress)
    arguments = data, len(data), named, problem, flags, only, bool(unique), options
    if call.run(lib.nqpy_check, *arguments, call.collector()) == ERROR_UNSUPPORTED and named:
        raise ValueError(f"this system has no encoding {encoding!r}")
    if call.status == ERROR_INPUT:
        error = json.loads(call.text)["error"]
        where = f"line {error['line']}: " if error["line"] else ""
        succeed(call.status, f"cannot judge {reprlib.repr(text)}: {where}{error['message']}")
    succeed(call.status)
    told = json.loads(call.text)
    diagnosis = told.get("diagnosis", {})
    return Verdict(
        right=told["verdict"] == "right",
        size=told["size"],
        boards=int(told["boards"]),
        missing=int(told["missing"]),
        faults=tuple(Fault(f["line"], f["reason"], f["message"]) for f in told["faults"][:1000]),
        bug=diagnosis.get("bug"),
        candidates=tuple(diagnosis.get("candidates", ())),
        diagnosis=diagnosis.get("message"),
        message=told["message"],
    )
