"""The package's idea of the C functions that it calls, against their declarations."""

import ctypes
import re
from pathlib import Path

import pytest

from nqueens import _library

ROOT = Path(__file__).parents[2]
WIDE = {"uint64_t": ctypes.c_uint64, "size_t": ctypes.c_size_t, "double": ctypes.c_double}
RESULTS = {**WIDE, "bool": ctypes.c_bool, "const char *": ctypes.c_char_p}


def text_of(paths):
    return "".join(path.read_text(encoding="utf-8") for path in paths)


C = text_of([*ROOT.glob("include/nqueens/*.h"), ROOT / "python" / "bridge.c"])
CALLED = re.findall(r"\blib\.(nq\w+)", text_of(Path(_library.__file__).parent.glob("*.py")))


@pytest.mark.parametrize("name", sorted(set(CALLED)))
def test_no_number_or_result_is_cut_to_an_int(name):
    result, parameters = re.search(rf"NQ_API ([\w *]+?) ?\b{name}\(([^)]*)\)", C).groups()
    function = getattr(_library.lib, name)
    if result in RESULTS or "*" in result:
        assert function.restype is RESULTS.get(result, ctypes.c_void_p)
    wanted = [WIDE.get(re.sub(r" \w+$", "", each.strip())) for each in parameters.split(",")]
    if function.argtypes or any(wanted):
        assert [each if each in WIDE.values() else None for each in function.argtypes] == wanted
