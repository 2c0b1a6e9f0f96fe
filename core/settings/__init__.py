"""Every setting, from the environment or `.env`, in one typed object."""

import datetime as dt
from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import ValidationError, field_validator

from ..errors import BadInput
from ..words import Words
from .access import AccessSettings
from .databases import DatabaseSettings
from .images import ImageSettings
from .mcp import McpSettings
from .model import ModelSettings
from .retrieval import RetrievalSettings
from .runs import RunSettings
from .section import Names, named
from .shop import ShopSettings
from .storage import StorageSettings
from .web import WebSettings

_say = Words(__file__)


class Settings(
    ModelSettings,
    DatabaseSettings,
    WebSettings,
    McpSettings,
    ImageSettings,
    RetrievalSettings,
    RunSettings,
    AccessSettings,
    ShopSettings,
    StorageSettings,
):
    max_model_calls: int = named("TALLYLOOM_MAX_MODEL_CALLS", default=30, ge=0)
    max_tokens: int = named("TALLYLOOM_MAX_TOKENS", default=200_000, ge=0)
    max_seconds: float | None = named("TALLYLOOM_MAX_SECONDS", gt=0)

    allowed_tools: Names = named("TALLYLOOM_ALLOW_TOOLS", default=())
    doubted_tools: Names = named("TALLYLOOM_ASK_TOOLS", default=())
    forbidden_tools: Names = named("TALLYLOOM_FORBID_TOOLS", default=())

    home: Path = named("TALLYLOOM_HOME", default=Path("~/.tallyloom"))
    timezone: ZoneInfo | None = named("TALLYLOOM_TIMEZONE")

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @property
    def run_seconds(self) -> float:
        """Unless set, a run's time follows the model's, so that a slow model needs one setting and not two."""
        return self.max_seconds or max(600.0, 2 * self.timeout)

    def today(self) -> dt.date:
        return dt.datetime.now(self.timezone).date()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # Only names and reasons: the values may be secrets.
        faults = "; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors())
        raise BadInput(_say("invalid", faults=faults), _say("invalid_remedy")) from None
    except (UnicodeError, OSError):
        raise BadInput(_say("unreadable"), _say("unreadable_remedy")) from None
