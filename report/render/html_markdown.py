"""An answer's Markdown as HTML, for text that has no report yet or never gets one."""

import re
from functools import cache

from markdown_it import MarkdownIt

from ..addresses import safe_address
from .wording import printable

_MADE_FILE = re.compile(r"/api/runs/\w+/files/[\w%-][\w%.-]*")


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(safe_address(url) or _MADE_FILE.fullmatch(url))


def from_markdown(text: str) -> str:
    """Markup stays text, no image is loaded, and a link leads only to the web or to a file that a run made."""
    parser = _parser()
    tokens = parser.parse(printable(text))
    for token in (inner for outer in tokens for inner in (outer, *(outer.children or ()))):
        # A page's policy refuses the inline style that aligns a table's cell.
        if token.attrs.pop("style", None) == "text-align:right":
            token.attrs["class"] = "n"
        if token.type == "link_open":
            token.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
    html = parser.renderer.render(tokens, parser.options, {})
    html = html.replace("<table>", '<div class="scroll"><table>').replace("</table>", "</table></div>")
    return f'<article class="tallyloom markdown">{html}</article>'


@cache
def _parser() -> MarkdownIt:
    return _Parser("js-default", {"maxNesting": 20}).disable("image")
