"""A drawing of each product, so that the storefront needs no photograph and no network."""

from functools import cache
from pathlib import Path
from string import Template

from ...core.words import read_yaml
from ..store import goods


@cache
def pictures() -> dict[str, str]:
    """SVG by handle, in the product's first colour and trimmed with its last."""
    return {good.handle: _draw(good.handle, [colour for colour, _ in good.stock]) for good in goods("en")}


def _draw(handle: str, colours: list[str]) -> str:
    art = read_yaml(Path(__file__).with_name("pictures.yaml"))
    pale = colours[0] in ("White", "Beige", "Yellow")
    inks = {
        "ink": art["inks"][colours[0]],
        "trim": art["inks"][colours[-1]],
        "seam": "#0003" if pale else "#fff5",
        "lace": "#a9adb3" if pale else "#fff",
    }
    backdrop = art["backdrops"].get(colours[0], art["backdrops"]["other"])
    paths = [f'<path d="M0 0h200v200H0z" fill="{backdrop}"/>']
    for part in art["goods"][handle]:
        for how, outline in art["parts"][part]:
            paint, *mirrored = how.split()
            path = f'<path d="{outline}" {Template(art["paints"][paint]).substitute(inks)}'
            paths += [f"{path}/>", *(f'{path} transform="matrix(-1 0 0 1 200 0)"/>' for _ in mirrored)]
    root = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200" stroke-linecap="round" stroke-linejoin="round"'
    return f"<svg {root}>{''.join(paths)}</svg>"
