"""The script that a shop adds, joined from the files beside this one."""

import json
import re
from functools import cache
from pathlib import Path

from rjsmin import jsmin

from ...core.words import read_yaml

_FOLDER = Path(__file__).parent
_PARTS = ("dom", "keeping", "wire", "carts", "adding", "talk", "view", "panel")
"""They share one scope, in this order. None may nest a template string in another, which rjsmin can't read."""


@cache
def script() -> bytes:
    """Blocks the first time. Only spaces and comments are left out, so a stack trace has the source's names."""
    style = re.sub(r"/\*.*?\*/", "", _read("style.css"))
    style = re.sub(r"\s*([{};,])\s*|(:) ", r"\1\2", style).replace(";}", "}")
    words = {key: [said["en"], said["zh"]] for key, said in read_yaml(_FOLDER / "words.yaml").items()}
    given = f"const WORDS = {json.dumps(words, ensure_ascii=False)}, STYLE = {json.dumps(style)};"
    code = "\n".join(_read(f"{part}.js") for part in _PARTS)
    return str(jsmin(f'(() => {{ "use strict"; {given}\n{code}}})();')).encode()


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")
