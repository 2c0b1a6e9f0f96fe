import base64
import re
import uuid
from pathlib import Path
from unittest.mock import AsyncMock

import pytest
from langchain_core.messages import HumanMessage

from tallyloom import examples
from tallyloom.graph import ask, open_graph
from tallyloom.retrieval.knowledge.local import Local
from tallyloom.retrieval.knowledge.shelf import Shelf
from tests.support.documents import CARE, POLICY, write, write_pdf
from tests.support.scripted_model import Error, Reply, on

POLICIES = Path(examples.__file__).with_name("policies")
PAGES = [["# Orders", "The minimum order is 300 pieces a style."], ["# Payment", "A 30% deposit is due on order."]]


@pytest.fixture
def folder():
    write("knowledge/policy.md", POLICY)
    write("knowledge/保养.md", CARE)


def long_report():
    pages = [[f"Branch {p} checked shelf {n} and found it in good order." for n in range(30)] for p in range(1, 13)]
    return write("audit.txt", "\f".join(map("\n".join, pages)) + "\nIn all, the audit wrote off 4,817 coats.")


def task(tool, **args):
    return [on("intent", {"intent": "question"}), on("plan", {"tasks": [{"id": "t", "tool": tool, "args": args}]})]


def text(words):
    return {"sections": [{"type": "text", "text": words}]}


def test_with_no_model_the_answer_is_the_passage_with_its_file_and_page():
    result = ask("How big is the deposit?", write_pdf("terms.pdf", *PAGES))
    assert [(item.source, item.page) for item in result.evidence] == [("terms.pdf", 2)]
    assert "A 30% deposit is due on order." in result.answer
    assert re.search(r"terms\.pdf.*page 2", result.answer)


async def answers(questions):
    """Each in a new thread."""
    async with open_graph() as graph:
        for question in questions:
            state = await graph.ainvoke({"messages": [question]}, {"configurable": {"thread_id": uuid.uuid4().hex}})
            yield question, state["result"]


async def test_the_knowledge_folder_answers(folder):
    words = {
        "What is the return policy?": "30 days",
        "How long do refunds take?": "5 working days",
        "包邮门槛是多少": "99元",
        "真丝裙子怎么洗？": "冷水手洗",
    }
    async for question, result in answers(words):
        assert (result.intent, words[question] in result.answer) == ("question", True), question


@pytest.mark.parametrize(
    ("language", "question", "said", "unsaid"),
    [
        ("en", "What is our returns policy?", ["30 days", "$6", "5 working days"], []),
        ("en", "How long do refunds take?", ["5 working days"], ["made-up"]),
        ("zh", "我们的退货政策是什么？", ["7 天"], []),
    ],
)
def test_a_question_that_only_names_a_section_gets_all_of_it(language, question, said, unsaid):
    answer = ask(question, (POLICIES / language).iterdir()).answer
    assert [words for words in said + unsaid if words in answer] == said


async def test_an_unrelated_question_or_a_near_miss_gets_no_passage(folder):
    said = {
        "Who won the World Cup?": "not in the documents",
        "What is the warranty on laptops?": "not in the documents",
        "What is the privacy policy?": "not in the documents",
        "黑洞是怎么形成的？": "文档中没有",
        "笔记本电脑保修多久？": "文档中没有",
        "hello": "Hello.",
    }
    async for question, result in answers(said):
        assert (result.status, result.evidence, said[question] in result.answer) == ("completed", [], True), question


async def test_a_document_in_a_message_stays_with_its_thread_beside_tables(orders):
    block = {"type": "file", "base64": base64.b64encode(POLICY.encode()).decode(), "filename": "policy.md"}

    async def turn(thread, content, **more):
        state = await graph.ainvoke(
            {"messages": [HumanMessage(content)], **more}, {"configurable": {"thread_id": thread}}
        )
        return state["result"].answer

    async with open_graph() as graph:
        assert "1,402.00" in await turn("a", [{"type": "text", "text": "How did sales go?"}, block], files=[orders])
        assert "12-month" in await turn("a", "How long is the warranty on boots?")
        assert "12-month" not in await turn("b", "How long is the warranty on boots?")


def test_a_scan_is_named_and_the_other_files_are_used():
    result = ask("What is the return policy?", [write_pdf("scan.pdf", []), write("policy.md", POLICY)])
    assert "scan.pdf has no text" in result.report.alerts[0]
    assert "30 days" in result.answer
    assert "seems to be a scan" in ask("Summarise this", "scan.pdf").error.cause


def test_two_files_of_one_name_both_stay_through_a_question_whose_answer_corrects_a_third():
    header = "order_id,date,product,quantity,price\n"
    sales = [write(f"{n}/orders.csv", f"{header}{n},0{n}/04/2025,Cap,1,{n}00\n") for n in (1, 2)]
    terms = [
        write("1/faq.md", "Hats are wool."),
        write("2/faq.md", "Scarves are silk."),
        write("fees.md", "Post is £1."),
    ]
    asked = ask("Sales by month", [*sales, *terms])
    result = ask("day first", write("fees.md", "Post is £2."), thread_id=asked.thread_id)
    if result.pending:
        result = ask("day first", thread_id=asked.thread_id)
    assert (result.run_id, "300.00" in result.answer) == (asked.run_id, True)
    read = ask("Summarise all these documents", thread_id=asked.thread_id)
    assert [item.text for item in read.evidence] == ["Hats are wool.", "Scarves are silk.", "Post is £2."]


def test_a_documents_text_is_never_markup():
    result = ask("What is the deposit?", write("a.txt", "The deposit is {~99} <b>or</b> [a](http://example.invalid)."))
    spans = [span for section in result.report.sections for span in section.data.spans]
    assert "The deposit is {~99} <b>or</b> [a](http://example.invalid)." in "".join(span.text for span in spans)


@pytest.mark.parametrize(("request_", "note"), [("Summarise this file", "extractive"), ("总结一下这份文件", "摘录式")])
def test_with_no_model_a_summary_is_extracts_from_start_to_end(request_, note):
    result = ask(request_, long_report())
    pages = [item.page for item in result.evidence]
    assert (min(pages), max(pages), note in result.answer, "4,817" in result.answer) == (1, 12, True, True)
    assert len(result.answer) < 6_000


def test_a_summary_is_of_the_document_or_the_topic_that_is_named(folder):
    assert {item.source for item in ask("Summarise 保养.md").evidence} == {"保养.md"}
    assert ask("Summarise the rules on boots").evidence[0].title.endswith("Boots")
    assert "no document other.pdf" in ask("Summarise other.pdf").error.cause


def test_the_model_reads_every_sentence_and_the_summarys_figure_is_traced(scripted, monkeypatch):
    monkeypatch.setenv("LLM_CONTEXT_TOKENS", "4000")

    def pick(request):
        return {"keep": [len(re.findall(r"^\d+: ", request.user, re.MULTILINE)), 9999]}

    def report(request):
        last = re.findall(r"\[(t_p\d+)\]", request.user)[-1]
        return text(f"The audit wrote off 4,817 coats [{last}].")

    server = scripted(*task("read_document"), on("pick", pick, repeat=True), on("report", report))
    result = ask("Summarise this file", long_report())
    read = "".join(request.user for request in server.requests if request.name == "pick")
    assert (server.names.count("pick") > 1, read.count("checked shelf")) == (True, 360)
    assert [(figure.text, figure.status) for figure in result.report.figures] == [("4,817", "traced")]


def test_a_document_beyond_the_budget_is_thinned_evenly_and_the_report_says_so(scripted, monkeypatch):
    monkeypatch.setenv("LLM_CONTEXT_TOKENS", "4000")
    monkeypatch.setenv("TALLYLOOM_MAX_TOKENS", "6000")
    steps = on("pick", {"keep": [1]}, repeat=True), on("report", text("Shelves were in good order [t_p1]."))
    server = scripted(*task("read_document"), *steps)
    result = ask("Summarise this file", long_report())
    read = "".join(request.user for request in server.requests if request.name == "pick")
    assert (read.count("checked shelf") < 300, len(set(re.findall(r"Branch \d+", read)))) == (True, 12)
    assert "longer than the run's budget" in result.answer


def test_rules_stand_in_for_a_part_that_the_model_fails_on(scripted, monkeypatch):
    monkeypatch.setenv("LLM_CONTEXT_TOKENS", "16000")
    scripted(*task("read_document"), on("pick", Error(400), repeat=True), on("report", text("All is in order [t_p1].")))
    assert "rules chose the sentences instead" in ask("Summarise this file", long_report()).answer


def test_the_sub_agent_searches_again_in_other_words(scripted, folder):
    def searching(query):
        return on("knowledge", Reply(tool_calls=[("search_documents", {"query": query})]))

    def report(request):
        cited = re.findall(r"\[(t_\w+)", request.user)[0]
        return text(f"Refunds take 5 working days [{cited}].")

    steps = searching("chargeback"), searching("refunds"), on("knowledge", "done"), on("report", report)
    server = scripted(*task("knowledge", question="When is the money returned?"), *steps)
    result = ask("When is the money returned?")
    assert "not in the documents" in server.requests[3].text
    assert [(figure.text, figure.status) for figure in result.report.figures] == [("5", "traced")]


def test_a_run_with_no_documents_loads_no_embedder_and_no_index(orders, monkeypatch):
    monkeypatch.delenv("EMBEDDING_MODEL")
    loads = AsyncMock()
    monkeypatch.setattr(Local, "model", loads)
    monkeypatch.setattr(Shelf, "refresh", loads)
    assert (ask("How did sales go?", orders).status, loads.call_count) == ("completed", 0)
