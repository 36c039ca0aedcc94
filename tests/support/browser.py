"""`referee preview` as its own process, and a player at its page in a real browser."""

import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium")
_STAY_OFFLINE = ["--disable-background-networking", "--disable-component-update"]
_PATIENCE_MS = 60_000


@contextmanager
def preview_running(*options):
    """Gives the page's address, and checks that Ctrl-C stops the program cleanly."""
    command = [sys.executable, "-m", "bot", "preview", "--no-browser", "--seed", "1", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1]
            process.send_signal(signal.SIGINT)
            assert process.wait(_PATIENCE_MS / 1000) == 0
        finally:
            process.kill()


class Visitor:
    def __init__(self, page):
        self.page = page
        self.channel = page.get_by_role("log")

    def become(self, name):
        with self.page.expect_response("**/api/action"):
            self.page.get_by_label("Viewing as").select_option(label=name)

    def send(self, command, **options):
        self.page.get_by_role("textbox", name="Message", exact=True).fill(command)
        self.page.get_by_role("option", name=command).first.click()
        for name, value in options.items():
            self.page.get_by_role("option", name=name).first.click()
            self.page.keyboard.type(value)
            self.page.get_by_role("option", name=value).first.click()
        self.page.get_by_role("button", name="Send", exact=True).click()

    def press(self, label):
        self.channel.get_by_role("button", name=label).last.click()

    def sees(self, text):
        expect(self.channel).to_contain_text(text, timeout=_PATIENCE_MS)


@contextmanager
def visiting(url, **window):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_STAY_OFFLINE)
        page = browser.new_page(**window)
        page.set_default_timeout(_PATIENCE_MS)
        page.goto(url)
        yield Visitor(page)
        browser.close()
