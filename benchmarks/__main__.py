"""Prints every benchmark, each from a process of its own: `make bench [DATA=DIR] [GGUF=FILE] [ONLY="NAME ..."]`.

One that needs the public data sets, a model file or a chat model is skipped without it, and says so.
"""

import argparse
import pkgutil
import subprocess
import sys
from pathlib import Path

from tallyloom.core.settings import load_settings

NAMES = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.name != "__main__"]
NEED_DATA = {
    *("load_scale", "pipeline", "sales_queries", "spider"),
    *("retrieval", "retrieval_scale", "tracing_accuracy", "tracing_tatqa"),
}


def lacks(name: str, args: argparse.Namespace) -> str | None:
    if name in NEED_DATA and not args.data:
        return "DATA=DIR, with the sets that docs/benchmarks.md names"
    if name == "local_model" and not args.gguf:
        return "GGUF=FILE"
    return "a chat model in the settings" if name == "spider" and not load_settings().model else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data")
    parser.add_argument("--gguf")
    parser.add_argument("--only", nargs="+", choices=NAMES, default=NAMES, metavar="NAME")
    args, failed = parser.parse_args(), []
    for name in args.only:
        print(f"\n== {name}", flush=True)
        if needed := lacks(name, args):
            print(f"Skipped: it needs {needed}.")
            continue
        words = ["--data", args.data] if name in NEED_DATA else [args.gguf] if name == "local_model" else []
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *words]).returncode:
            failed.append(name)
    sys.exit(f"\nFailed, or missed a target: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
