#!/usr/bin/env python3
"""Checks the generated manual against the engine: `manual.py ISA DOC_FOLDER`.

No page may reach 3 MB, and every syntax that `isa list` gives must be on a page. A syntax goes missing when a
modifier's type is not named in `#[modifiers]`.
"""

import html
import json
import re
import subprocess
import sys
from pathlib import Path

PROCESSORS = ["gfx600", "gfx803", "gfx900", "gfx90a", "gfx950", "gfx1030", "gfx1100", "gfx1200", "mips32r5", "mips64r6"]


def documented(page: Path) -> set[str]:
    blocks = re.findall(r'<pre class="isa-syntax">(.*?)</pre>', page.read_text(encoding="utf-8"), re.DOTALL)
    lines = (line for block in blocks for line in block.splitlines())
    return {html.unescape(re.sub(r"  <small>.*|<[^>]*>", "", line)) for line in lines}


def listed(isa: str, processor: str) -> set[str]:
    output = subprocess.check_output([isa, "list", "--json", f"--mcpu={processor}"], text=True)
    return {re.sub(r" \[(\w+)\]", r" \1", json.loads(line)["syntax"]) for line in output.splitlines()}


def main(isa: str, folder: str) -> int:
    pages = [page for crate in ("isa_amdgpu", "isa_msa") for page in Path(folder, crate).rglob("*.html")]
    shown = set().union(*map(documented, pages))
    wanted = set().union(*(listed(isa, processor) for processor in PROCESSORS))
    faults = [f"too heavy: {page}" for page in pages if page.stat().st_size >= 3_000_000]
    faults += [f"not in the manual: {syntax}" for syntax in sorted(wanted - shown)]
    print("\n".join(faults) or f"{len(pages)} pages show all {len(wanted)} syntaxes")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
