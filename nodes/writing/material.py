"""All that a report can be made from: the finished tasks' outputs, memory, and what the user said."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

from ...core.evidence import Evidence, Passage, Table
from ...core.model import estimate_tokens
from ...core.numbers import find_numbers
from ...core.words import Language, Words
from ...report.components import InsightSection, Report
from ...report.digest import digest
from ...report.draft import Block, Draft
from ...report.tracing import Indexed, bind
from ...subagents.tool import Output
from ..memory.changes import TASK
from ..memory.lookup import look_up
from ..memory.recall import recalled_by, remembered_output
from ..state import Turn
from ..step import Step

_say = Words(__file__)

_CONTEXT_SHARE = 10
"""Evidence takes a tenth of the model's context at most: a short prompt is read sooner, and better."""
_MANY_TASKS = 3
"""So many get twice that, or their headers and notes would leave room for only a row of each table."""
_LEAST_TOKENS = 1_500


@dataclass(frozen=True)
class Material:
    outputs: dict[str, Output]
    """By task, in the plan's order."""
    given: list[Passage]
    language: Language
    context: int
    """The model's context size, in tokens."""
    follows: Sequence[str] = ()
    """The requests before this one, if it leans on them."""
    answer: list[Block] = field(default_factory=list)
    """The rules' answer to a question about the last report."""
    _bound: dict[object, Report] = field(default_factory=dict, init=False)

    @cached_property
    def evidence(self) -> list[Evidence]:
        return [*(item for output in self.outputs.values() for item in output.evidence), *self.given]

    @cached_property
    def _sources(self) -> Indexed:
        return Indexed(self.evidence)

    @property
    def empty(self) -> bool:
        return not any(item.id != "request" for item in self.evidence)

    @property
    def small(self) -> bool:
        """A model with a small context is a slow or weak one, so it is given less to read and to write."""
        return self.context // _CONTEXT_SHARE < _LEAST_TOKENS

    @property
    def _share(self) -> int:
        if self.small:
            return _LEAST_TOKENS
        return self.context // _CONTEXT_SHARE * (2 if len(self.outputs) >= _MANY_TASKS else 1)

    def bound(self, blocks: Sequence[Block], title: str = "", trusted: Sequence[Block] = ()) -> Report:
        by_tools = [block for output in self.outputs.values() for block in (*output.findings, *output.sections)]
        draft = Draft(title=title, sections=list(blocks))
        if (key := (draft.model_dump_json(), len(trusted))) not in self._bound:
            self._bound[key] = bind(draft, self._sources, self.language, trusted=[*by_tools, *self.answer, *trusted])
        return self._bound[key].model_copy()

    def described(self, tokens: int, *, findings: bool = True) -> str:
        """For a prompt. What the tools noticed is kept whole, and the tables are cut to fit."""
        most = 0 if not findings else 1 if self.small else None
        noticed = {task: self._findings(output.findings[:most]) for task, output in self.outputs.items()}
        scopes = {item.scope for item in self.evidence if isinstance(item, Table)}
        notes = list(dict.fromkeys(n for output in self.outputs.values() for n in output.notes if n not in scopes))
        around = [f"Asked before this: {' / '.join(self.follows)}"] if self.follows else []
        # The row that was asked about may be one that the digest cuts.
        around += self._findings(self.answer[:1]) if findings else []
        prose = sum(
            map(estimate_tokens, [*scopes, *notes, *around, *(line for found in noticed.values() for line in found)])
        )
        given = sum(estimate_tokens(item.text) for item in self.given)
        room = min(tokens, self._share + given) - prose
        minor = {item.id for output in self.outputs.values() for item in output.evidence[1:]}
        texts = digest(self.evidence, self.language, room, minor)
        parts, scope = [], ""
        for task, output in self.outputs.items():
            shows = ", ".join(dict.fromkeys(block.type for block in output.sections))
            lines = [f"Task {task}" + (f" (shows: {shows})" if shows else "")]
            own = next((item.scope for item in output.evidence if isinstance(item, Table)), scope)
            lines += [f"Scope: {own}"] if own and own != scope else []
            scope = own
            parts.append("\n".join([*lines, *(texts[item.id] for item in output.evidence), *noticed[task]]))
        parts += [texts[item.id] for item in self.given]
        return "\n\n".join([*parts, "\n".join([*(f"Note: {note}" for note in notes), *around])]).strip()

    def _findings(self, findings: Sequence[Block]) -> list[str]:
        sections = self.bound(findings).sections if findings else []
        return [f"Noticed: {section.data.body.text}" for section in sections if isinstance(section, InsightSection)]


async def gather(turn: Turn, step: Step) -> Material:
    """The writer, the checks and the result share one, and with it all that tracing has read of the evidence."""
    return await step.scratch.once(("material", *turn["outputs"].values()), partial(_gathered, turn, step))


async def _gathered(turn: Turn, step: Step) -> Material:
    run, keys = step.run, turn["outputs"]
    tasks = [task.id for task in turn["work"].tasks if task.id in keys] if turn["work"] else []
    outputs = await step.stored([keys[task] for task in tasks], Output)
    said = {"background": run.options.background, "request": run.request if find_numbers(run.request) else ""}
    given = [Passage(id=name, source=step.say(_say(name)), text=text) for name, text in said.items() if text.strip()]
    by_task, settings = dict(zip(tasks, outputs, strict=True)), step.services.settings
    goal, reported, recalled, answer = turn["goal"], turn.get("reported"), await recalled_by(turn, step), []
    if goal and reported and goal.about == "report":
        answer = look_up(run.request, reported, by_task, settings.today(), run.language)
    elif remembered := await remembered_output(turn, step, recalled, by_task):
        by_task[TASK] = remembered
    return Material(by_task, given, run.language, settings.context_tokens, recalled.follows, answer)
