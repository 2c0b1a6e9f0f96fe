"""Where Tallyloom keeps its own state."""

from pydantic import SecretStr

from .section import Section, named


class StorageSettings(Section):
    database_url: SecretStr | None = named("TALLYLOOM_DATABASE_URL")

    @property
    def own_url(self) -> str | None:
        return self.database_url.get_secret_value() if self.database_url else None
