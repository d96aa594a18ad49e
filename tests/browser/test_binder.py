"""A class on Binder's locked versions, behind a real JupyterHub."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import missing
from tests.browser.classroom import Pupil
from tests.browser.hub import jupyterhub, log_in
from tests.browser.lab import Lab
from tests.browser.players import button
from tests.classroom.tablets import Tablet, until

SETTING = "MULTIWIDGETS_BINDER"

MARKING = """
import ipywidgets
label = ipywidgets.Label()
def mark(answer):
    label.value = f"Marked {answer}"
    return True
w.show(mw.Question("Why?", mark))
label
"""


@pytest.fixture(scope="module")
def teacher(browser, tmp_path_factory):
    """Her server, and her browser with no page open."""
    folder = os.environ.get(SETTING) or missing(
        f"Run `.ci/binder FOLDER`, and set {SETTING} to FOLDER."
    )
    with (
        jupyterhub(tmp_path_factory.mktemp("hub"), Path(folder).resolve()) as hub,
        browser.new_context() as context,
    ):
        yield log_in(context, hub), context


@pytest.fixture
def opened(browser, teacher, tmp_path):
    """Her notebook, the class in it, and the address of its open room."""
    server, context = teacher
    lab = Lab(browser, server, storage_state=context.storage_state())
    root = lab.show(f"mw.Classroom(['Ada', 'Ben'], folder={str(tmp_path)!r})")
    button(root, "Open the room").click()
    yield lab, root, root.locator(".mw-room-address a").get_attribute("href")
    lab.context.close()


def test_a_pupil_with_no_login_joins_and_gets_no_further(browser, teacher, opened):
    (server, context), (lab, root, url) = teacher, opened
    assert url.startswith(f"{server.url}/class/")
    lab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(root, "Copy the link").click()
    assert lab.page.evaluate("navigator.clipboard.readText()") == url

    ada = Pupil(browser, url, "Ada")
    with ada.context:
        expect(root.locator(".mw-status")).to_have_text("1 of 2 here")
        lab.run(MARKING, append=True)
        ada.screen.get_by_role("textbox").fill("because")
        ada.page.keyboard.press("Enter")
        # A marking function has a thread of its own, from which ipykernel 7.0 must take a message.
        expect(lab.page.get_by_text("Marked because")).to_be_attached()
        expect(root.locator(".mw-room-tile").first).to_contain_text("Done")
        expect(lab.page.locator(".mw-room-notices, [data-mime-type$=stderr]")).to_have_count(0)

        for path in "api/contents", "api/kernels":
            statuses = [
                one.request.get(f"{server.url}/{path}", headers=xsrf(one), max_redirects=0).status
                for one in (context, ada.context)
            ]
            assert statuses == [200, 403]
        assert ada.errors == []


def xsrf(context):
    """The header that a hub asks for, from whoever has its cookie."""
    own = {one["name"]: one["value"] for one in context.cookies() if "/user/" in one["path"]}
    return {"X-XSRFToken": own.get("_xsrf", "")}


def test_pupils_work_is_the_kernels_activity_with_the_teachers_page_closed(teacher, opened):
    (server, context), (lab, root, url) = teacher, opened
    lab.execute("w.show(mw.Practice(questions=200))")
    ada = Tablet(url, "Ada")
    button(root, "Progress").click()  # It has no tiles, which would change as she works.
    root.locator(".mw-part").wait_for()
    lab.execute("from multiwidgets.activities.classroom.devices import pulse\npulse.BEAT = 1")
    kernel = lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.session.kernel.id")
    lab.page.close()
    seen = set()

    def activities():
        """Count the times at which the server, which culls by them, has seen the kernel active."""
        ada.practise()
        reply = context.request.get(f"{server.url}/api/kernels/{kernel}", headers=xsrf(context))
        seen.add(reply.json()["last_activity"])
        return len(seen)

    until(lambda: activities() > 4, seconds=30)
    ada.close()
