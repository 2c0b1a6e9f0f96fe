"""Who may call the server, and how much."""

from pydantic import SecretStr

from .section import Names, Section, named


class AccessSettings(Section):
    api_token: SecretStr | None = named("API_TOKEN", min_length=1)
    jwt_secret: SecretStr | None = named("JWT_SECRET", min_length=1)
    jwks_url: str | None = named("JWKS_URL", pattern=r"^https?://[^\s/]+\S*$", repr=False)
    jwt_audience: str | None = named("JWT_AUDIENCE")
    jwt_issuer: str | None = named("JWT_ISSUER")
    trusted_proxies: Names = named("FORWARDED_ALLOW_IPS", default=())

    max_message_characters: int = named("TALLYLOOM_MAX_MESSAGE_CHARACTERS", default=8_000, ge=1, le=8_000)
    max_body_kb: int = named("TALLYLOOM_MAX_BODY_KB", default=1024, ge=1)
    max_upload_mb: int = named("TALLYLOOM_MAX_UPLOAD_MB", default=1024, ge=1)
    max_json_depth: int = named("TALLYLOOM_MAX_JSON_DEPTH", default=32, ge=8, le=100)
    given_requests_per_minute: int | None = named("TALLYLOOM_REQUESTS_PER_MINUTE", ge=1)
    failed_logins_per_minute: int = named("TALLYLOOM_FAILED_LOGINS_PER_MINUTE", default=60, ge=1)
    max_open_runs: int = named("TALLYLOOM_MAX_OPEN_RUNS", default=256, ge=1)
    max_streams: int = named("TALLYLOOM_MAX_STREAMS", default=512, ge=1)
    tokens_per_day: int | None = named("TALLYLOOM_TOKENS_PER_DAY", ge=1)

    @property
    def has_credentials(self) -> bool:
        return bool(self.api_token or self.jwt_secret or self.jwks_url)

    @property
    def requests_per_minute(self) -> int:
        """The one local user may poll hundreds of runs, and has nobody to crowd out."""
        return self.given_requests_per_minute or (12_000 if self.has_credentials else 120_000)
