"""Prints a Rust condition for each enumerator, size and function of AMD's bindings to the libraries."""

import enum
import importlib
import pathlib
import re
import sys

for library in sys.argv[1:]:
    module = importlib.import_module(f"rocm.bindings.{library}")
    for name, item in vars(module).items():
        if not isinstance(item, type):
            continue
        if issubclass(item, enum.IntEnum):
            for enumerator, value in item.__members__.items():
                print(f"{library}::{enumerator}.0 as i128 == {int(value)}")
        elif item.__name__ == name and hasattr(item, "c_sizeof"):
            print(f"size_of::<{library}::{name}>() == {item().c_sizeof()}")
    text = pathlib.Path(module.__file__).with_name(f"cy{library}.pxd").read_text()
    for name in re.findall(r"^cdef [^(]*?\b([a-z]\w+)\(", text, re.MULTILINE):
        print(f"size_of_val(&{library}::{name}) == 0")
