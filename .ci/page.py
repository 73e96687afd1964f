"""Opens a report in Chromium, at the widths of a phone and a desk, and checks what it shows.

Usage: python3 .ci/page.py SCORESHEET
"""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

HOSTILE_NAME = "<img src=x onerror=alert(1)>"

# The report allows no script, so a frame round it does the measuring.
FRAME = """<!DOCTYPE html><iframe src="report.html" style="width: WIDTHpx; height: 800px; border: 0"></iframe>
<pre id="seen"></pre><script>
onload = () => {
  const view = frames[0], page = view.document;
  const shown = selector => [...page.querySelectorAll(selector)].filter(element => {
    element.scrollIntoView();
    const box = element.getBoundingClientRect();
    return box.width > 0 && box.height > 0 && box.left >= 0 && box.right <= view.innerWidth;
  });
  const texts = selector => shown(selector).map(element => element.textContent);
  document.getElementById("seen").textContent = JSON.stringify({
    sections: texts("h2"),
    marks: texts("mark.primary"),
    boards: shown("rect.squares").length,
    faults: shown("rect.fault").length,
    chalkboards: shown("table.chalk").length,
    lines: shown("svg.chart polyline").length,
    dashes: [...new Set(shown("polyline").map(line => view.getComputedStyle(line).strokeDasharray))].length,
    names: texts("#statistics td:first-child"),
    foreign: page.querySelectorAll("img, script, link").length,
    overflow: page.documentElement.scrollWidth > view.innerWidth,
  });
};
</script>"""


def look(folder: Path, width: int) -> dict[str, Any]:
    frame = folder / "frame.html"
    frame.write_text(FRAME.replace("WIDTH", str(width)))
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
    flags += ["--disable-background-networking", "--disable-component-update"]
    flags += ["--allow-file-access-from-files", f"--user-data-dir={folder / 'profile'}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    command = [shutil.which("chromium") or "chromium", *flags, "--dump-dom", frame.as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout
    seen = re.search(r'<pre id="seen">(.+?)</pre>', dom)
    assert seen, dom
    return json.loads(html.unescape(seen[1]))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        card = folder / "card.txt"
        card.write_text(Path("samples/card.txt").read_text().replace("Bob", HOSTILE_NAME).replace(" 276", " 267"))
        sheets = [card, "samples/game.gcg", "samples/throws.txt", "samples/plays.txt"]
        status = subprocess.run([sys.argv[1], "report", *sheets, "-o", folder / "report.html"]).returncode
        assert status == 1, status
        expected = {
            "sections": ["What is wrong", "Scrabble standings", "Statistics", "Games"],
            "marks": ["267", "+21"],
            "boards": 4,
            "faults": 1,
            "chalkboards": 5,
            "lines": 10,
            "dashes": 2,
            "foreign": 0,
            "overflow": False,
        }
        for width in (360, 1200):
            seen = look(folder, width)
            assert HOSTILE_NAME in seen.pop("names"), seen
            assert seen == expected, f"at {width} px: {seen}"
            print(f"at {width} px the page shows what it should")


main()
