"""Prints each function of AMD's Python bindings to AMD SMI 26.0 that the given bindings would misuse."""

import ctypes
import pathlib
import re
import runpy
import sys
from unittest import mock

wheel, bindings = (pathlib.Path(argument) for argument in sys.argv[1:])
text = bindings.read_text()
layouts = {
    name: (int(size), {field: int(offset) for field, offset in re.findall(r"(\w+): (\d+)", fields)})
    for name, size, fields in re.findall(r"(\w+)\(size (\d+), align \d+\) \{(.*?)\}", text, re.DOTALL)
}
numbers = dict(re.findall(r"^ +(\w+) = (\d+),", text, re.MULTILINE))
with mock.patch("ctypes.CDLL"):
    old = runpy.run_path(str(wheel / "amdsmi/amdsmi_wrapper.py"))


def differs(kind):
    """Whether a struct in this type is larger than the bindings', or has a field elsewhere."""
    if isinstance(getattr(kind, "_type_", None), type):
        return differs(kind._type_)
    fields = getattr(kind, "_fields_", [])
    name = re.sub("^(struct|union)_", "", kind.__name__)
    if name in layouts:
        size, offsets = layouts[name]
        shared = [field for field, *_ in fields if field in offsets and field != "reserved"]
        if ctypes.sizeof(kind) > size or any(getattr(kind, field).offset != offsets[field] for field in shared):
            return True
    return any(differs(field[1]) for field in fields)


for name, parameters in re.findall(r"pub fn (amdsmi_\w+)\((.*?)\) ->", text, re.DOTALL):
    if name in old:
        kinds = old[name].argtypes
        if len(kinds) != parameters.count(": ") or any(map(differs, kinds)):
            print(name)

for name, number in numbers.items():
    if old.get(name, int(number)) != int(number) and not name.endswith(("_LAST", "_MAX")):
        print(name)
