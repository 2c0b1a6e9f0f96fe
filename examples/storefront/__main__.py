"""python -m tallyloom.examples.storefront [FOLDER] [--language zh]"""

import argparse
import contextlib
import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import httpx
import uvicorn
from dotenv import dotenv_values

from ...core.words import Language
from ..store import write_store
from .site import Site, storefront

_HOST = "127.0.0.1"
# The command, in this Python: its script may not be on the PATH.
_TALLYLOOM = [sys.executable, "-P", "-c", "from tallyloom.cli.app import main; main()"]
_PRIVATE = (
    "TALLYLOOM_DATABASE",
    "TALLYLOOM_SOURCES",
    "TALLYLOOM_MCP",
    "MYSQL_",
    "RAGFLOW_",
    "API_TOKEN",
    "JWT_",
    "JWKS_",
)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tallyloom.examples.storefront", description="Serve a made-up shop with the shopping assistant."
    )
    parser.add_argument("folder", nargs="?", type=Path, help="for its files and home (default: demo/shop-LANGUAGE)")
    parser.add_argument("--language", choices=["en", "zh"], default="en")
    parser.add_argument("--port", type=int, default=8080, help="the shop's (default: 8080)")
    parser.add_argument("--tallyloom-port", type=int, default=8081, help="Tallyloom's (default: 8081)")
    given = parser.parse_args()
    folder = given.folder or Path("demo", f"shop-{given.language}")
    # So that Tallyloom is stopped too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        _run(folder.resolve(), given.language, given.port, given.tallyloom_port)


def _run(folder: Path, language: Language, port: int, tallyloom_port: int) -> None:
    listener = _listen(port, "--port")
    _listen(tallyloom_port, "--tallyloom-port").close()
    try:
        store = write_store(folder, language)
    except OSError as error:
        sys.exit(f"Can't write {error.filename}: {error.strerror}. Choose a folder that you can write to.")
    shop, tallyloom = f"http://{_HOST}:{port}", f"http://{_HOST}:{tallyloom_port}"
    site = Site(language, tallyloom, secrets.token_hex(32), secrets.token_hex(32), store.policies)
    settings = _borrowed_settings()
    settings |= {
        "TALLYLOOM_HOME": str(folder / "home"),
        "TALLYLOOM_SHOP_ORIGINS": f"{shop} http://localhost:{port} {settings.get('TALLYLOOM_SHOP_ORIGINS', '')}",
        "TALLYLOOM_SHOP_WEBHOOK_URL": f"{shop}/webhook",
        "TALLYLOOM_SHOP_WEBHOOK_SECRET": site.webhook_secret,
        "JWT_SECRET": site.jwt_secret,
    }
    for command in (
        ["shop", "import", store.products, "--currency", store.currency],
        ["shop", "orders", store.orders],
        ["kb", "add", "--public", *store.policies],
    ):
        if status := subprocess.run([*_TALLYLOOM, *command], env=settings, cwd=folder).returncode:
            sys.exit(status)
    with _serving(settings, folder, tallyloom_port):
        print(f"\nThe shop is at {shop}, and its Tallyloom at {tallyloom}. Ctrl-C stops both.\n", flush=True)
        uvicorn.Server(uvicorn.Config(storefront(site), log_level="warning")).run([listener])


def _borrowed_settings() -> dict[str, str]:
    """The user's model, but not their data or sign-in. The commands run in the demo's folder, away from their .env."""
    given = {**dotenv_values(".env", encoding="utf-8-sig"), **os.environ}
    settings = {name: value for name, value in given.items() if value and not name.upper().startswith(_PRIVATE)}
    for name in ("EMBEDDING_MODEL", "RERANK_MODEL"):
        if name in settings and os.path.isdir(settings[name]):
            settings[name] = os.path.abspath(settings[name])
    return settings


def _listen(port: int, flag: str) -> socket.socket:
    try:
        return socket.create_server((_HOST, port))
    except (OSError, OverflowError) as error:
        sys.exit(f"Can't listen on port {port}: {getattr(error, 'strerror', error)}. Choose another with {flag}.")


@contextlib.contextmanager
def _serving(settings: dict[str, str], folder: Path, port: int) -> Iterator[None]:
    command = [*_TALLYLOOM, "serve", "--host", _HOST, "--port", str(port)]
    with subprocess.Popen(command, env=settings, cwd=folder) as server:
        try:
            while not _answers(f"http://{_HOST}:{port}/api/health"):
                if server.poll() is not None:
                    sys.exit(server.returncode or 1)
                time.sleep(0.2)
            yield
        finally:
            server.terminate()


def _answers(url: str) -> bool:
    try:
        return httpx.get(url, trust_env=False).is_success
    except httpx.TransportError:
        return False


if __name__ == "__main__":
    main()
