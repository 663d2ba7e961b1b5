"""A reviewer's main jobs, in Chromium. Set SCREENSHOTS to a folder to keep what was seen."""

import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from factsieve import BlockingClient
from tests.serve.running import SECRETS, TOKENS, answer, report

pytestmark = pytest.mark.browser
expect.set_options(timeout=30_000)

KOREAN = "도서 구입비는 매월 3만 원까지 지원됩니다."


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, request):
    """Any breach of the content security policy, and any error of the script, fails the test."""
    faults = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
        yield page
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{request.node.name}.png"), full_page=True)
    assert faults == []


def press(page, *keys):
    """The last key leads to another page."""
    page.wait_for_load_state()
    with page.expect_navigation():
        for key in keys:
            page.keyboard.press(key)


def test_a_newcomer_goes_from_an_empty_queue_to_a_first_verdict(page, start):
    page.goto(start())
    expect(page.get_by_role("heading")).to_have_text("No verdicts yet")
    page.get_by_text("Try an example").click()
    page.get_by_text("금액이 틀린 답변").click()
    expect(page.locator("[name=text]")).to_contain_text("50,000원")
    press(page, "Control+Enter")
    expect(page.locator("#text mark")).to_contain_text("50,000원")
    expect(page.locator("#evidence mark").first).to_contain_text("3만 원")

    page.locator("[name=text]").fill(KOREAN)
    page.get_by_role("button", name="Verify").click()
    expect(page.get_by_role("status")).to_contain_text("It may be published")
    press(page, "2")
    expect(page.locator(".tiles .release b")).to_have_text("1")
    assert page.locator(".hours rect.rewrite").bounding_box()["height"] > 10


def test_a_reviewer_signs_in_and_clears_the_queue_from_the_keyboard(page, start):
    url = start(serve={"tokens": TOKENS})
    with BlockingClient(url, SECRETS["bot"]) as bot:
        for event in (report("fee", "0.54"), answer("yes", "unsure"), answer("no", "unsure too")):
            bot.verify(event)
        page.goto(url)
        page.get_by_label("Your token").fill(SECRETS["dana"])
        press(page, "Enter")
        press(page, "j", "Enter")
        expect(page.locator("#text mark")).to_have_text("0.54%")
        expect(page.locator("#fix del, #fix ins")).to_have_text(["0.54", "0.45"])
        press(page, "a", "a")
        expect(page.get_by_role("alert")).to_contain_text("known faults")
        press(page, "f", "f")
        expect(page.get_by_role("status")).to_contain_text("Corrected by dana")

        press(page, "j")
        page.wait_for_load_state()
        page.keyboard.press("n")
        page.keyboard.type("x marks 확인\n")
        press(page, "Escape", "x", "a", "a")
        press(page, "j")
        press(page, "x", "x")
        press(page, "j")
        expect(page.get_by_role("heading")).to_have_text("Nothing is waiting")
        yes, no = bot.standing("yes"), bot.standing("no")
    assert (yes.decision, yes.note, no.decision) == ("release", "x marks 확인", "block")


def test_a_reviewer_finds_a_hold_and_edits_it_until_it_passes(page, url, client):
    hold = client.verify(answer("books", "도서 구입비는 unsure", KOREAN))
    client.verify(report("other", "0.54"))
    page.goto(url)
    page.get_by_label("Finding").select_option("FEE_MISMATCH")
    expect(page.locator("[data-row]")).to_have_text([re.compile("other")])
    page.goto(url)
    page.keyboard.press("/")
    page.keyboard.type("구입비")
    press(page, "Enter")
    page.locator("[data-row]").click()
    press(page, "r", "r")
    expect(page.get_by_role("status")).to_contain_text("still held")

    press(page, "e")
    page.locator("textarea").fill("도서 구입비는 매월 5만 원입니다.")
    press(page, "Control+Enter")
    expect(page.locator("#findings")).to_contain_text("CONTRADICTED_CLAIM")
    expect(page.locator("textarea")).to_have_value("도서 구입비는 매월 5만 원입니다.")
    page.locator("textarea").fill(KOREAN)
    press(page, "Control+Enter")
    assert client.wait(hold).fixed["text"] == KOREAN


def test_a_stale_page_decides_nothing_and_says_who_did(page, url, client):
    hold = client.verify(answer("stale", "unsure"))
    page.goto(f"{url}/verdicts/{hold.id}")
    client.decide(hold.id, "reject", reviewer="민수", note="근거가 없습니다.")
    page.get_by_role("button", name="Accept").click()
    expect(page.get_by_role("alert")).to_contain_text("is a block by 민수")
    assert client.standing("stale").decision == "block"
