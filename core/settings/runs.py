"""The life of a run: leases, prices and retention."""

from decimal import Decimal

from .section import Section, named


class RunSettings(Section):
    lease_seconds: float = named("TALLYLOOM_LEASE_SECONDS", default=15.0, ge=1, le=3600)
    drain_seconds: float = named("TALLYLOOM_DRAIN_SECONDS", default=20.0, ge=0, le=3600)
    worker_runs: int = named("TALLYLOOM_WORKER_RUNS", default=32, ge=0, le=10_000)
    retention_days: float | None = named("TALLYLOOM_RETENTION_DAYS", gt=0, le=36_500)

    input_price: Decimal | None = named("LLM_INPUT_PRICE", ge=0)
    """Like the other prices, for a million tokens."""
    output_price: Decimal | None = named("LLM_OUTPUT_PRICE", ge=0)
    fast_input_price: Decimal | None = named("LLM_FAST_INPUT_PRICE", ge=0)
    fast_output_price: Decimal | None = named("LLM_FAST_OUTPUT_PRICE", ge=0)
