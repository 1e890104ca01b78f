"""The C library through ctypes: its functions, its limits, and its failures as exceptions."""

from __future__ import annotations

import ctypes
import sys
from ctypes import c_bool, c_char_p, c_double, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any


class NoSolutionError(ValueError):
    """It is proved that the problem has no solution."""

    __module__ = "nqueens"


class Square(ctypes.Structure):
    _fields_ = (("row", c_uint32), ("column", c_uint32))


class Count(ctypes.Structure):
    _fields_ = (("lo", c_uint64), ("hi", c_uint64))

    def __int__(self) -> int:
        return int(self.hi << 64 | self.lo)


Columns = ctypes.POINTER(c_uint32)
OnProgress = ctypes.CFUNCTYPE(c_bool, c_double, c_void_p)
OnSolution = ctypes.CFUNCTYPE(c_bool, Columns, c_uint32, c_void_p)
OnRows = ctypes.CFUNCTYPE(c_bool, c_uint32, Columns, c_uint32, c_void_p)
OnText = ctypes.CFUNCTYPE(c_bool, c_void_p, c_size_t, c_void_p)

_P = c_void_p
# The result, and then the arguments. Left to itself, ctypes takes every number and result for an
# int, so only functions with a wider number or another result are here. A test sees to that.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "nq_version": (c_char_p,),
    "nq_status_text": (c_char_p, c_int),
    "nq_rules_name": (c_char_p, c_int),
    "nq_problem_has_queen": (c_bool, _P, Square),
    "nq_problem_has_block": (c_bool, _P, Square),
    "nq_problem_is_constrained": (c_bool, _P),
    "nq_options_set_memory": (None, _P, c_uint64),
    "nq_options_set_seed": (None, _P, c_uint64),
    "nq_writer_add": (c_int, _P, _P, c_size_t),
    "nq_method_at": (_P, c_size_t),
    "nq_method_takes": (c_bool, _P, _P),
    "nq_run_set": (c_int, _P, c_char_p, c_double),
    "nq_run_set_seed": (None, _P, c_uint64),
    "nq_run_step": (c_bool, _P),
    "nq_run_tally": (c_int, _P, c_uint64, _P, _P),
    "nqpy_tell_step": (c_size_t, _P, _P, _P, c_size_t),
    "nqpy_draw_search": (c_int, _P, _P, c_uint64, _P, _P, _P, c_int, _P, c_uint64, OnText),
    "nqpy_check": (c_int, c_char_p, c_size_t, c_char_p, _P, c_uint32, c_int, c_bool, _P, OnText),
    "nqpy_size_of": (c_uint32, c_char_p, c_size_t, c_char_p),
    "nqpy_merge": (c_int, _P, c_size_t, c_bool, _P, _P, _P, OnText),
    "nqpy_read_problem": (c_int, c_char_p, c_size_t, _P, OnText),
}

_NAME = "libnqueens.dll" if sys.platform == "win32" else "libnqueens.so"
lib = ctypes.CDLL(str(Path(__file__).with_name(_NAME)))
for _name, (_result, *_arguments) in _SIGNATURES.items():
    getattr(lib, _name).restype = _result
    getattr(lib, _name).argtypes = _arguments


def limit(name: str) -> int:
    """The value of NQ_`name` in nqueens.h."""
    return c_uint64.in_dll(lib, f"nqpy_{name}").value


OK, STOPPED, NO_SOLUTION, ERROR_ARGUMENT, ERROR_MEMORY, ERROR_UNSUPPORTED, ERROR_INPUT = range(7)
ERROR_IO = 7
FORMAT_BOARD, FORMAT_SVG = 0, 5

_EXCEPTIONS: dict[int, type[Exception]] = {
    NO_SOLUTION: NoSolutionError,
    ERROR_ARGUMENT: ValueError,
    ERROR_MEMORY: MemoryError,
    ERROR_INPUT: ValueError,
}


def succeed(status: int, cause: str = "") -> None:
    """Raises the exception for a status, unless that is OK."""
    if status != OK:
        raise _EXCEPTIONS.get(status, RuntimeError)(cause or lib.nq_status_text(status).decode())


class Handle:
    """What an nq_`kind`_new gives. It is freed with its last reference, which a call holds."""

    def __init__(self, kind: str) -> None:
        self._as_parameter_ = c_void_p()
        self._free = getattr(lib, f"nq_{kind}_free")
        self.out = ctypes.byref(self._as_parameter_)

    def __del__(self) -> None:
        self._free(self._as_parameter_)
