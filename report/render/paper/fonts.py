"""This machine's fonts, and what they can't draw. Typst would draw a box and report nothing."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

import typst

from ....core.errors import BadInput
from ....core.words import Words

_say = Words(__file__)

_SANS = ("Inter", "Helvetica Neue", "Segoe UI", "Liberation Sans", "Arial", "Noto Sans", "DejaVu Sans")
_CHINESE = (
    *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Source Han Sans CN", "PingFang SC"),
    *("Hiragino Sans GB", "Microsoft YaHei", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "SimHei"),
)
_BUILT_IN, _BUILT_IN_MONO = "Libertinus Serif", "DejaVu Sans Mono"
_EVERYDAY_CHINESE = "的销额"
# PDF/A allows no missing glyph, so under it Typst names each one. Apart, or one that is missing hides the rest.
_PROBE = b"#for letter in sys.inputs.letters.codepoints() { box(letter) }"
_REFUSED = re.compile(r'the text `"(?:\\u\{(\w+)\}|(.))"`')


class MissingFont(BadInput):
    def __init__(self) -> None:
        super().__init__(_say("no_font"), _say("no_font_remedy"))


def installed() -> typst.Fonts:
    """Looked for each time, so that a server needs no restart after one is installed."""
    return typst.Fonts()


@dataclass(frozen=True)
class Fonts:
    found: typst.Fonts = field(default_factory=lambda: installed())

    def families(self) -> dict[str, list[str]]:
        """The best of each kind. Typst turns to any other font for what these lack."""
        held = set(self.found.families())
        sans, chinese = ([name for name in names if name in held][:1] for names in (_SANS, _CHINESE))
        return {"sans": sans or chinese or [_BUILT_IN], "chinese": chinese, "mono": [_BUILT_IN_MONO]}

    def stand_ins(self, texts: Iterable[str]) -> dict[int, str]:
        """For `str.translate`: its code for each character that no font has. Chinese with no font is refused."""
        letters = {letter for text in texts for letter in text if not letter.isascii()}
        missing = self._missing(letters | set(_EVERYDAY_CHINESE)) if letters else set()
        if missing & set(_EVERYDAY_CHINESE) and any(map(_is_cjk, missing & letters)):
            raise MissingFont
        codes = {ord(letter): f"[U+{ord(letter):04X}]" for letter in missing & letters}
        return codes | {ord(letter): "" for letter in letters if _is_needless(letter, letter in missing)}

    def _missing(self, letters: set[str]) -> set[str]:
        try:
            inputs = {"letters": "".join(sorted(letters))}
            typst.compile(_PROBE, font_paths=self.found, sys_inputs=inputs, pdf_standards="a-2b", timestamp=0)
        except typst.TypstError as error:
            return {letter or chr(int(code, 16)) for code, letter in _REFUSED.findall(error.diagnostic)}
        return set()


def _is_cjk(letter: str) -> bool:
    return letter.isalpha() and unicodedata.east_asian_width(letter) == "W"


def _is_needless(letter: str, missing: bool) -> bool:
    """It only chooses how its neighbour looks."""
    return "VARIATION SELECTOR" in unicodedata.name(letter, "") or (missing and unicodedata.category(letter) == "Cf")
