#!/usr/bin/env python3
"""Counts the instructions in a library's code objects: `histogram.py librocrand.so gfx90a`."""

import argparse
import sys
from collections import Counter

import isa


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="a HIP library, an offload bundle, an archive or an ELF file")
    parser.add_argument("processor", nargs="?", help="takes only the code for this one")
    parser.add_argument("--top", type=int, default=15, help="how many mnemonics to show")
    options = parser.parse_args()
    try:
        code_objects = isa.open(options.file, options.processor)
    except (OSError, isa.Error) as error:
        sys.exit(f"error: {error}")

    functions = [function for code_object in code_objects for function in code_object.functions]
    counts = Counter(instruction.mnemonic for function in functions for instruction in function.instructions())
    total = counts.total()
    print(f"{total} instructions in {len(functions)} functions")
    for mnemonic, count in counts.most_common(options.top):
        print(f"{count:9} {count / total:6.1%}  {mnemonic}")


if __name__ == "__main__":
    main()
