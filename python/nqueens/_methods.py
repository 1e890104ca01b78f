"""The methods that courses teach: their steps, and how they compare."""

from __future__ import annotations

import ctypes
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from ctypes import POINTER, c_bool, c_char_p, c_double, c_uint32, c_uint64
from dataclasses import dataclass, field
from itertools import count, takewhile
from numbers import Real
from typing import Any, Literal, get_args

from ._arguments import LARGEST_NUMBER, Problem, Size, Squares, choice, options_for, whole
from ._calls import Call, Progress, reporter, text_from
from ._library import Handle, lib, limit, succeed

# In the order of demo_view.
View = Literal["code", "tree", "solutions", "chart"]

_LARGEST_FILM = limit("MAX_FILM_SIZE")


class _Setting(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("least", c_double), ("most", c_double), ("whole", c_bool))


class _Method(ctypes.Structure):
    _fields_ = (
        ("name", c_char_p),
        ("local", c_bool),
        ("largest_size", c_uint32),
        ("settings", POINTER(POINTER(_Setting))),
    )

    def keywords(self) -> dict[str, _Setting]:
        settings = takewhile(bool, (self.settings[i] for i in count()))
        return {each[0].name.decode().replace("-", "_"): each[0] for each in settings}


class _Tally(ctypes.Structure):
    _fields_ = (("runs", c_uint64), ("solved", c_uint64), ("means", c_double * 2))


_METHODS = {
    method.name.decode(): method
    for method in map(_Method.from_address, takewhile(bool, map(lib.nq_method_at, count())))
}
METHODS: tuple[str, ...] = tuple(_METHODS)


def _named(name: str) -> _Method:
    return _METHODS[METHODS[choice("method", name, METHODS)]]


def _refuse_unknown(settings: Iterable[str], methods: Iterable[_Method]) -> None:
    known = {keyword: None for method in methods for keyword in method.keywords()}
    for name in settings:
        if name not in known:
            raise TypeError(f"no such setting as {name!r} here; there are: {', '.join(known)}")


def _value(name: str, value: Any, setting: _Setting) -> float:
    if setting.whole:
        return whole(name, value, int(setting.least), int(setting.most))
    if not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if not setting.least <= value <= setting.most:
        raise ValueError(f"{name} must be from {setting.least:g} to {setting.most:g}, not {value}")
    return float(value)


class _Run(Handle):
    """An nq_run. What its method has no use for is passed over."""

    def __init__(
        self,
        problem: Problem,
        method: _Method,
        seed: int,
        start: Sequence[int] | None,
        settings: Mapping[str, float],
    ) -> None:
        super().__init__("run")
        whole(f"the size for {method.name.decode()}", problem.size, 1, method.largest_size)
        text_from(lib.nqpy_admit, ctypes.byref(method), problem)
        self.problem, self.method, self.start = problem, ctypes.byref(method), None
        self.seed = whole("seed", seed, 0, LARGEST_NUMBER)
        self.settings = {
            setting.name: _value(name, settings[name], setting)
            for name, setting in method.keywords().items()
            if name in settings
        }
        succeed(lib.nq_run_new(problem, self.method, self.out))
        for name, value in self.settings.items():
            succeed(lib.nq_run_set(self, name, value))
        lib.nq_run_set_seed(self, self.seed)
        if start is not None and method.local:
            columns = [whole("a column of start", c, 0, problem.size - 1) for c in start]
            if len(columns) != problem.size:
                raise ValueError(f"start must have {problem.size} columns, not {len(columns)}")
            self.start = (c_uint32 * problem.size)(*columns)
            cause = f"start={columns} does not keep to the fixed queens and blocked squares"
            succeed(lib.nq_run_set_start(self, self.start), cause)


@dataclass(frozen=True)
class Step:
    """One step, and the board after it. `details` has its method's other JSON keys."""

    step: int
    event: str
    row: int | None
    column: int | None
    columns: tuple[int | None, ...]
    attacks: int | None
    message: str = field(repr=False)
    details: dict[str, Any] = field(repr=False)


def _steps_of(run: _Run) -> Iterator[Step]:
    page = ctypes.create_string_buffer(0)
    while lib.nq_run_step(run):
        while (length := lib.nqpy_tell_step(run.problem, run, page, len(page))) > len(page):
            page = ctypes.create_string_buffer(2 * length)
        told, columns, message = json.loads(ctypes.string_at(page, length))
        keys = ("step", "event", "row", "column", "columns", "attacks")
        told["columns"] = tuple(columns)
        fields = {key: told.pop(key, None) for key in keys}
        yield Step(**fields, message=message, details=told)


class Search(Iterator[Step]):
    """The steps of one run, lazily. Its pictures always begin at the start."""

    def __init__(self, run: _Run) -> None:
        self._run = run
        self._steps = _steps_of(run)

    def __next__(self) -> Step:
        return next(self._steps)

    def svg(self, view: View = "code", *, step: int | None = None, limit: int = 0) -> str:
        """An animation up to the first solution, or `limit` of them; with `step`, a still."""
        run, room = self._run, len(self._run.settings) + 1
        whole("the size of a picture", run.problem.size, 1, _LARGEST_FILM)
        names, values = (c_char_p * room)(*run.settings), (c_double * room)(*run.settings.values())
        search = run.problem, run.method, run.seed, run.start, names, values
        shown = choice("view", view, get_args(View))
        still = None if step is None else (c_uint64 * 1)(whole("step", step, 0, LARGEST_NUMBER))
        solutions = whole("limit", limit, 0, LARGEST_NUMBER)
        return text_from(lib.nqpy_draw_search, *search, shown, still, solutions)

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg()
        except ValueError:  # too large to draw, so the notebook shows the repr
            return None


def steps(
    size: Size = None,
    method: str = "backtrack",
    *,
    queens: Squares = (),
    blocks: Squares = (),
    board: str | None = None,
    rules: str | None = None,
    seed: int = 1,
    start: Sequence[int] | None = None,
    **settings: float,
) -> Search:
    """The steps of one of METHODS. A local search takes a `seed`, a `start` and its settings."""
    chosen = _named(method)
    _refuse_unknown(settings, [chosen])
    if start is not None and not chosen.local:
        raise ValueError(f"{method} begins with an empty board, so it takes no start")
    problem = Problem(chosen.largest_size, size, queens, blocks, board, rules)
    return Search(_Run(problem, chosen, seed, start, settings))


@dataclass(frozen=True)
class Tally:
    """How a method fared. A mean is None where there was no such run."""

    method: str
    runs: int
    solved: int
    mean_steps_solved: float | None
    mean_steps_failed: float | None


def compare(
    size: Size = None,
    method: str | Iterable[str] | None = None,
    *,
    queens: Squares = (),
    blocks: Squares = (),
    board: str | None = None,
    rules: str | None = None,
    runs: int = 100,
    seed: int = 1,
    start: Sequence[int] | None = None,
    progress: Progress = None,
    **settings: float,
) -> list[Tally]:
    """Runs one method, or several, up to a solution. Each takes the settings that it has.

    The default is all that take this problem. A tree search is run once.
    """
    problem = Problem(
        max(m.largest_size for m in _METHODS.values()), size, queens, blocks, board, rules
    )
    if method is None:
        method = [
            n for n, each in _METHODS.items() if lib.nq_method_takes(ctypes.byref(each), problem)
        ]
    methods = [_named(name) for name in ([method] if isinstance(method, str) else method)]
    _refuse_unknown(settings, methods)
    runs = whole("runs", runs, 1, LARGEST_NUMBER)
    ready = [_Run(problem, each, seed, start, settings) for each in methods]
    tallies: list[Tally] = []
    report = reporter(progress)

    def overall(done: float | None) -> None:
        report(None if done is None else (len(tallies) + done) / len(ready))

    for each, run in zip(methods, ready):
        options, found = options_for(None), _Tally()
        succeed(
            Call(options, overall).run(lib.nq_run_tally, run, runs, options, ctypes.byref(found))
        )
        solved, failed = (mean if mean >= 0 else None for mean in found.means)
        tallies.append(Tally(each.name.decode(), found.runs, found.solved, solved, failed))
    report(1)
    return tallies
