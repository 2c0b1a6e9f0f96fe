"""How much the model writes for a reviewed selection report, and how long that takes at 50 tokens a second.

python -m benchmarks.output_tokens [--tokenizer NAME]

The replies in output_tokens.jsonl were written by a large model that saw only the prompts. A stand-in gives them back
at that speed, as a real run on the example shop asks for them. The tokenizer is fetched from Hugging Face.
"""

import argparse
import datetime as dt
import json
import os
import tempfile
import time
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from tallyloom.examples import write_shop
from tallyloom.graph import ask
from tests.support.scripted_model import Request, ScriptedModel

from .peers.stand_ins import Call, in_a_row

QUESTION = "Which dresses should we stock next?"
SPEED, TARGET = 50, 1200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tokenizer", default="HuggingFaceTB/SmolLM2-1.7B-Instruct")
    tokenizer = Tokenizer.from_file(hf_hub_download(parser.parse_args().tokenizer, "tokenizer.json"))
    lines = map(json.loads, Path(__file__).with_suffix(".jsonl").read_bytes().splitlines())
    replies = {line["call"]: json.dumps(line["reply"], ensure_ascii=False) for line in lines}
    tokens, calls = {name: len(tokenizer.encode(text)) for name, text in replies.items()}, {}

    def answer(request: Request) -> str:
        began = time.monotonic()
        time.sleep(tokens[request.name] / SPEED)
        calls[request.name] = Call(began, time.monotonic(), len(request.text))
        return replies[request.name]

    with tempfile.TemporaryDirectory() as folder, ScriptedModel(answer=answer) as model:
        os.environ.update(model.env, TALLYLOOM_HOME=folder, EMBEDDING_MODEL="none")
        listings = write_shop(Path(folder, "shop"), "en", end=dt.date(2025, 12, 31)).listings
        result = ask(QUESTION, [listings])
    assert result.report and not result.report.withheld and result.usage.model_calls == len(replies), result.review
    path = max(tokens["intent"], tokens["plan"]) + tokens["report"] + tokens["review"]
    shown = in_a_row([call for name, call in calls.items() if name != "review"])
    print(f"Tokens: {tokens}\nOn the critical path: {path}; the target is {TARGET}")
    print(f"Calls in a row: {shown} to the screen, {in_a_row(list(calls.values()))} to the review's end")
    print(f"The run took {result.usage.seconds:.1f} s, {result.usage.seconds * SPEED / path:.2f}x the model's writing")
    print(f"The report has {len(result.report.sections)} sections and {len(result.report.figures)} figures")


if __name__ == "__main__":
    main()
