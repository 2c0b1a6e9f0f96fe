"""Where Tallyloom keeps its own state."""

from pydantic import SecretStr

from .section import Section, named


class StorageSettings(Section):
    database_url: SecretStr | None = named("TALLYLOOM_DATABASE_URL")
