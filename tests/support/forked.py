"""The command or a script in a process of its own, forked from one that has done the imports and a run.

A new interpreter spends seconds on those. What is about starting or ending one needs `subprocess` instead.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.support.warmed"])
_ROOT = str(Path(__file__).parents[2])


def fork(function, *args):
    """Starts `function(*args)` in this folder and environment, and gives its process."""
    process = _forks.Process(target=_enter, args=(dict(os.environ), function, args))
    # The first start also starts the fork server, which isn't given this process's sys.path.
    with patch.dict(os.environ, PYTHONPATH=_ROOT):
        process.start()
    return process


def run_script(script, *words, terminal=None):
    """As `python -c`. `terminal` is the name of a terminal for standard input and standard error."""
    with tempfile.NamedTemporaryFile() as out, tempfile.NamedTemporaryFile() as err:
        process = fork(_script, script, words, [terminal or os.devnull, out.name, terminal or err.name])
        process.join(300)
        process.kill()
        process.join()
        return subprocess.CompletedProcess(words, process.exitcode, out.read().decode(), err.read().decode())


def run_command(*words, terminal=None):
    return run_script("from tallyloom.cli.app import main; main()", *words, terminal=terminal)


def _enter(environment, function, args):
    os.environ.clear()
    os.environ.update(environment)
    function(*args)


def _script(script, words, streams):
    for number, name in enumerate(streams):
        os.dup2(os.open(name, os.O_RDWR | os.O_NOCTTY), number)
    # The old ones remember what kind of file they were opened on.
    sys.stdin, sys.stdout, sys.stderr = (os.fdopen(number, mode, 1, "utf-8") for number, mode in enumerate("rww"))
    sys.argv = ["tallyloom", *map(str, words)]
    exec(script, {"__name__": "__main__"})
