"""The files that come with a turn: by path, inside the message, or uploaded beforehand."""

import base64
import binascii
import io
import os
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import HumanMessage

from ..core.errors import BadInput
from ..core.words import Words
from ..retrieval.kinds import Kinds
from ..retrieval.library import MAX_FILES, Upload, told_apart
from .state import State
from .step import Step
from .turn import last_message

_say, _about_files = Words(__file__), Words(__file__, "attachments.yaml")


async def attach(step: Step, state: State) -> list[Upload]:
    """The thread's tables with this turn's added, each loaded. Documents go to the thread's shelf instead.

    A new file replaces an older one of its name.
    """
    library = step.services.library
    known, paths, message = state["uploads"], state.get("files") or [], last_message(state["messages"])
    paths = [os.fspath(paths)] if isinstance(paths, str | os.PathLike) else paths
    _check_count(len(paths))
    added = await _staged(step, known)
    added += [await library.add_path(path) for path in paths]
    added += [await library.add(name, io.BytesIO(_decoded(name, data))) for name, data in _embedded(message)]
    apart = told_apart(added)
    for name in sorted({upload.name for upload in apart} - {upload.name for upload in added}):
        step.note(_about_files("numbered", name=name))
    read = await _sorted(step, apart)
    tables = [upload for upload, kinds in read if kinds.table]

    digests, names = {upload.digest for upload, _ in read}, {upload.name for upload, _ in read}
    for old in known:
        if old.name in names and old.digest not in digests:
            step.note(_say("replaced", name=old.name))
    kept = [old for old in known if old.name not in names]
    # The same content under two names would be counted twice.
    uploads = list({upload.digest: upload for upload in [*kept, *tables]}.values())
    _check_count(len(uploads))
    uploads = await reread(step, uploads)
    await _shelve(step, read)
    return uploads


async def _staged(step: Step, known: Sequence[Upload]) -> list[Upload]:
    """The files left for this run, without those that it took in before it asked a question."""
    run = step.run
    staged = await step.services.store.uploads.claim(run.caller, run.thread_id, run.id)
    if step.decision:
        held = {file.digest for file in [*known, *await step.services.knowledge.attached(run.caller, run.thread_id)]}
        last_held = {name: n for n, (name, digest) in enumerate(staged) if digest in held}
        staged = [(name, digest) for n, (name, digest) in enumerate(staged) if n > last_held.get(name, -1)]
    # Files that came together have been told apart, so a later one of the same name is a correction.
    return [Upload(name=name, digest=digest) for name, digest in dict(staged).items()]


async def _sorted(step: Step, added: Sequence[Upload]) -> list[tuple[Upload, Kinds]]:
    """A document that can't be read is named and left out, unless nothing else came."""
    read, faults = [], []
    for upload in added:
        try:
            read.append((upload, await step.services.library.kinds(upload)))
        except BadInput as error:
            faults.append(error)
    if faults and not read and not step.decision:
        raise faults[0]
    for fault in faults:
        step.alert(_about_files("left_out", cause=fault.cause, remedy=fault.remedy))
    return read


async def _shelve(step: Step, read: Sequence[tuple[Upload, Kinds]]) -> None:
    if not read:
        return
    knowledge, caller, thread_id = step.services.knowledge, step.run.caller, step.run.thread_id
    held = {document.name for document in await knowledge.attached(caller, thread_id)}
    _check_count(len(held | {upload.name for upload, kinds in read if kinds.document}))
    for upload, kinds in read:
        if kinds.note:
            step.note(kinds.note)
        if kinds.document:
            added = await knowledge.attach(caller, thread_id, upload.name, upload.digest, kinds.document)
            if added.status == "replaced":
                step.note(_say("replaced", name=upload.name))
            for note in kinds.document.notes:
                step.note(_about_files("about_document", name=upload.name, note=note))
        elif upload.name in held:
            await knowledge.detach(caller, thread_id, upload.name)
    if held or any(kinds.document for _, kinds in read):
        # A document brings its tools.
        step.services = await step.services.for_run(caller, thread_id)


async def reread(step: Step, uploads: Sequence[Upload]) -> list[Upload]:
    return [(await step.services.library.read(step.run.caller, upload))[0] for upload in uploads]


def taken_in(state: State) -> dict[str, Any]:
    """The update that clears a turn's inputs. A file left in its message would be copied into every checkpoint."""
    message = last_message(state["messages"])
    rest = [block for block in message.content if not _is_file(block)]
    lighter = [message.model_copy(update={"content": rest})] if len(rest) < len(message.content) else []
    return {"files": [], "plan": None, "answer": None, "messages": lighter}


def _is_file(block: str | dict[str, Any]) -> bool:
    return isinstance(block, dict) and block.get("type") in ("file", "text-plain")


def _embedded(message: HumanMessage) -> list[tuple[str, Any]]:
    """Reads LangChain's file blocks, old and new, and OpenAI's."""
    files = []
    for block in message.content:
        if isinstance(block, dict) and _is_file(block):
            fields = {**block.get("extras", {}), **block.get("metadata", {}), **block.get("file", {}), **block}
            text = isinstance(fields.get("text"), str) and base64.b64encode(fields["text"].encode()).decode()
            data = text or fields.get("base64") or fields.get("data") or fields.get("file_data")
            files.append((str(fields.get("filename") or fields.get("title") or "attachment"), data))
    return files


def _decoded(name: str, data: Any) -> bytes:
    try:
        return base64.b64decode("".join(data.rpartition("base64,")[2].split()), validate=True)
    except (binascii.Error, AttributeError, ValueError):
        raise BadInput(_say("bad_attachment", name=name), _say("bad_attachment_remedy")) from None


def _check_count(count: int) -> None:
    if count > MAX_FILES:
        raise BadInput(_say("too_many_files", limit=MAX_FILES), _say("too_many_files_remedy"))
