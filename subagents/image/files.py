"""Stores an image among a run's made files."""

import asyncio
import hashlib
import re
from pathlib import Path

from ...core.errors import TallyloomError
from ...core.evidence import Image
from ...core.pictures import MAX_IMAGE_BYTES, image_format
from ...core.storage.leases import confirm_lease
from ...core.words import Words

_say = Words(__file__)


def too_large() -> TallyloomError:
    return TallyloomError(_say("too_large", limit=MAX_IMAGE_BYTES // 1_000_000))


async def keep_image(content: bytes, folder: Path, name: str, source: str) -> Image:
    if len(content) > MAX_IMAGE_BYTES:
        raise too_large()
    if not (kind := image_format(content)):
        raise TallyloomError(_say("not_an_image"))
    try:
        path = await asyncio.to_thread(_written, content, folder, re.sub(r"[^A-Za-z0-9_]", "", name), kind)
    except OSError as error:
        raise TallyloomError(_say("unwritten", reason=error.strerror), _say("unwritten_remedy")) from None
    return Image(id=name, source=source, path=str(path), media_type=f"image/{kind}")


def _written(content: bytes, folder: Path, stem: str, kind: str) -> Path:
    # With the hash in its name, a task that runs again after a crash doesn't replace what was paid for.
    path = folder / f"{stem}-{hashlib.sha256(content).hexdigest()[:12]}.{kind}"
    confirm_lease()
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path
