"""An image's bytes are in a file. Only a renderer reads them, so that no result, event or checkpoint holds them."""

import base64
from pathlib import Path

from ...core.evidence import Image
from ...core.pictures import MAX_IMAGE_BYTES, image_format


def content_of(image: Image | None) -> bytes:
    """Empty if the file is gone, or is no longer an image."""
    if image is None:
        return b""
    try:
        with Path(image.path).open("rb") as file:
            content = file.read(MAX_IMAGE_BYTES + 1)
    except (OSError, ValueError):
        return b""
    return content if len(content) <= MAX_IMAGE_BYTES and image_format(content) else b""


def data_address(image: Image | None) -> str:
    content = content_of(image)
    return f"data:image/{image_format(content)};base64,{base64.b64encode(content).decode()}" if content else ""
