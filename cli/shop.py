"""tallyloom shop."""

import typer

app = typer.Typer()
