from pathlib import Path

import pytest

from tallyloom.core.errors import BadInput
from tallyloom.core.settings import Settings, load_settings


def test_a_dot_env_saved_by_notepad_is_read_and_the_environment_wins(monkeypatch):
    text = 'LLM_MODEL=qwen-plus\r\nLLM_TIMEOUT=5\r\nLLM_EXTRA_BODY={"top_k": 20}\r\nLLM_CONCURRENCY=\r\n'
    Path(".env").write_bytes(text.encode("utf-8-sig"))
    monkeypatch.setenv("LLM_TIMEOUT", "9")
    settings = load_settings()
    assert (settings.model, settings.timeout, settings.concurrency) == ("qwen-plus", 9, 64)
    assert settings.extra_body == {"top_k": 20}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("LLM_TIMEOUT", "hunter2"),
        ("LLM_IDLE_TIMEOUT", "inf"),
        ("LLM_CONCURRENCY", "0"),
        ("LLM_EXTRA_BODY", "{hunter2"),
        ("LLM_EXTRA_BODY", '["hunter2"]'),
        ("LLM_EXTRA_BODY", '{"top_p": NaN}'),
        ("LLM_EXTRA_BODY", '{"messages": "hunter2"}'),
    ],
)
def test_a_bad_setting_is_named_without_its_value(name, value, monkeypatch):
    monkeypatch.setenv(name, value)
    with pytest.raises(BadInput, match=name) as caught:
        load_settings()
    assert name in caught.value.cause.zh
    assert "hunter2" not in str(caught.value)


def test_a_dot_env_in_another_encoding_is_refused_plainly():
    Path(".env").write_bytes("# 模型\nLLM_MODEL=m".encode("gb18030"))
    with pytest.raises(BadInput, match="UTF-8"):
        load_settings()


def test_printed_settings_hold_no_secret(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "hunter2")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://ann:hunter2@127.0.0.1/v1")
    assert "hunter2" not in f"{load_settings()} {load_settings()!r}"


@pytest.mark.parametrize(
    ("url", "seconds"), [("http://localhost:11434/v1", 900), ("https://localhost.example/v1", 240)]
)
def test_a_model_on_this_machine_gets_longer_to_answer(url, seconds):
    assert Settings(OPENAI_BASE_URL=url).timeout == seconds
