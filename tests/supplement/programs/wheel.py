"""Prints the enumerators, sizes and prototypes of AMD's Python bindings, one to a line."""

import enum
import pathlib
import re

from rocm import version
from rocm.bindings import hip, hiprtc

print("version", "HIP_VERSION", version.HIP_VERSION, sep="\t")
for module in hip, hiprtc:
    for name, item in vars(module).items():
        if not isinstance(item, type):
            continue
        if issubclass(item, enum.IntEnum):
            for enumerator, value in item.__members__.items():
                print("enumerator", f"{name}::{enumerator}", int(value), sep="\t")
        # An alias is the same class under another name, and an opaque struct has no size.
        elif item.__name__ == name and hasattr(item, "c_sizeof"):
            print("size", name, item().c_sizeof(), sep="\t")

for file in "cyhip.pxd", "cyhiprtc.pxd":
    text = pathlib.Path(hip.__file__).with_name(file).read_text()
    for output, name, parameters in re.findall(r"^cdef (.*?)\b(hip\w+)(\(.*\)) ", text, re.MULTILINE):
        print("function", name, output + parameters, sep="\t")
