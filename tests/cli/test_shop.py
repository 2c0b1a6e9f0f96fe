import json

from typer.testing import CliRunner

from tallyloom.cli.app import app
from tallyloom.examples.store import write_store


def run(*words):
    return CliRunner().invoke(app, ["shop", *map(str, words)], catch_exceptions=False)


def test_import_search_and_remove():
    store = write_store("store", "zh")
    first = run("import", store.products, "--url", "https://shop.example/", "--currency", "人民币")
    assert "as a table: 28 products, 283 variants, in CNY." in first.stdout
    again = json.loads(run("import", store.products, "--json").stdout)
    assert (again["added"], again["unchanged"], again["columns"]["cost"]) == (0, 28, "成本价")
    assert "4 orders, 2 customers" in run("orders", store.orders).stdout
    listed = run("search", "waterproof running shoes under 400 in size 42").stdout
    assert listed == "Puddle 入门防水跑鞋  345.00 CNY  https://shop.example/products/puddle-jogger\n"
    assert run("search", "guitar").stdout == "Nothing fits.\n"
    assert run("remove", "--yes").exit_code == 0
    assert json.loads(run("orders", store.orders, "--json").stdout)["added"] == 4
