"""The benchmarks that drive the whole program. `benches/run NAME` runs one."""

import os
import sys
import tempfile

import editor
import growth
import limits
import release
import search
import weighted

SECTIONS = {
    "weighted": weighted.main,
    "growth": growth.main,
    "limits": limits.main,
    "release": release.main,
    "search": search.main,
    "editor": editor.main,
}

with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    SECTIONS[sys.argv[1]]()
