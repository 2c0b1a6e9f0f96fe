"""Figure tracing: each number in a report leads to a cell, a formula over cells or a quoted passage."""

from .binding import bind
from .checker import Indexed

__all__ = ["Indexed", "bind"]
