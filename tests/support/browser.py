"""Debian's Chromium, driven by Playwright. A page that logs an error or breaks its security policy fails the test."""

import contextlib
import re

from playwright.sync_api import expect, sync_playwright

from tests.support.programs import require

PATIENCE = 90_000
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""


@contextlib.contextmanager
def chromium():
    """For a fixture of module scope. Playwright's loop runs until it ends, so that module can have no async test."""
    program = require("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright, contextlib.closing(playwright.chromium.launch(executable_path=program)) as it:
        yield it


@contextlib.contextmanager
def watched_page(browser, *, allow=(), width=1280, height=800, **options):
    """A page with cookies and storage of its own. `allow` has patterns for the errors that the test provokes.

    Chromium logs each refused request, such as "status of 401". `options` go to `new_context`.
    """
    options = {"locale": "en-US", "reduced_motion": "reduce", **options}
    with browser.new_context(viewport={"width": width, "height": height}, **options) as context:
        errors = []

        def logged(message):
            if message.type == "error":
                errors.append(f"{message.text} {message.location.get('url', '')}")

        context.set_default_timeout(PATIENCE)
        context.add_init_script(_REPORT_VIOLATIONS)
        context.on("console", logged)
        context.on("weberror", lambda error: errors.append(f"Uncaught {error.error.stack or error.error}"))
        try:
            yield context.new_page()
        finally:
            print(*errors, sep="\n")
        assert [error for error in errors if not any(re.search(pattern, error) for pattern in allow)] == []
