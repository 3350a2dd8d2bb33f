"""One story in Firefox and in WebKit. Collected only with `--all-browsers`."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from selenium import webdriver
from selenium.common import NoSuchElementException, StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from support.building import built_once
from support.reach import unreached
from support.reaching_out import HOLDINGS, REFUSED, reaching_out_to
from tools import ROOT

os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
LATEST_RELEASE = 3
KEYS = {"Escape": Keys.ESCAPE, "Backspace": Keys.BACKSPACE}
# By script: a driver cannot drag a file in from the desktop.
_DROP_WHAT_WAS_GIVEN = """const dataTransfer = new DataTransfer();
dataTransfer.items.add(given);
dispatchEvent(Object.assign(new Event("drop"), {dataTransfer}));"""


def site_of(release):
    """As the release's own source builds it."""

    def build(site):
        with TemporaryDirectory() as folder:
            source = ROOT / f"tests/frozen/source-{release}.tar.xz"
            subprocess.run(["tar", "xf", source], cwd=folder, check=True)
            command = [sys.executable, "-m", "tools.build", "build", site]
            subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": "py"}, check=True)

    return built_once(ROOT / f"build/release-{release}", build)


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"--all-browsers needs {names[0]} on PATH; .ci/run shows how to install it"
    return found


@contextmanager
def firefox(profile):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    for argument in ("-headless", "-profile", str(profile)):
        options.add_argument(argument)
    # As in Chromium, optimising Pyodide would cost more than it saves.
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            # There is no GPU, and imitating one is slower than doing without.
            lean = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}
            service = webdriver.WebKitGTKService(
                program("WebKitWebDriver"), env=os.environ | display | lean
            )
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Player:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(
            driver, 90, 0.1, [NoSuchElementException, StaleElementReferenceException]
        )

    def sees(self, text, where="body"):
        def is_shown(driver):
            return text in driver.find_element(By.CSS_SELECTOR, where).get_property("textContent")

        try:
            self.wait.until(is_shown)
        except TimeoutException:
            pytest.fail(f"No {text!r} in {self.driver.find_element(By.TAG_NAME, 'body').text!r}")

    def press(self, *names):
        for name in names:
            self.aim_at(self.wait.until(partial(self._button, name), f"no button {name!r}"))

    def aim_at(self, control):
        middle = """arguments[0].scrollIntoView({block: "nearest"});
            const {x, y, width, height} = arguments[0].getBoundingClientRect();
            return [x + width / 2, y + height / 2]"""
        self.click(*self.driver.execute_script(middle, control))

    def click(self, x, y):
        mouse = webdriver.ActionChains(self.driver, duration=0)
        # By way of the corner, so that the driver does not count it as half of a double click.
        mouse.w3c_actions.pointer_action.move_to_location(0, 0).move_to_location(x, y).click()
        mouse.perform()

    def key(self, name):
        webdriver.ActionChains(self.driver).send_keys(KEYS.get(name, name)).perform()

    def ask(self, expression):
        return self.driver.execute_script(f"return {expression}")

    @staticmethod
    def _button(name, driver):
        path = f"//button[@aria-label='{name}' or normalize-space()='{name}']"
        return next(
            (each for each in driver.find_elements(By.XPATH, path) if each.is_displayed()), None
        )

    def pick_file(self, text):
        # By script: a driver cannot work the system's file chooser.
        self.driver.execute_script(
            """const [input, picked] = [document.querySelector("#import-file"), new DataTransfer()];
            picked.items.add(new File([arguments[0]], "backup.json"));
            input.files = picked.files;
            input.dispatchEvent(new Event("change"));""",
            text,
        )

    def play(self, guess):
        webdriver.ActionChains(self.driver).send_keys(guess + Keys.RETURN).perform()

    def secret(self):
        record = self.wait.until(
            lambda _: self.ask("localStorage['code-breaker:/:game/play/normal']")
        )
        return json.loads(record)["secret"]


def win_a_game_and_begin_another(player, url):
    player.driver.get(url)
    player.sees("Ready offline")
    player.play(player.secret())
    player.sees("You won in 1 guess", "[role=status]")
    player.press("New game")
    player.sees("New game.", "[role=status]")
    player.play("2222" if player.secret() == "1111" else "1111")
    player.sees("Row 1:", "[role=status]")


def update(player, url):
    player.driver.get("about:blank")
    player.driver.get(url)
    player.sees("A new version is ready", "[role=status]")
    player.ask("window.isOld = true")
    player.press("Update")
    player.wait.until(lambda _: not player.ask("window.isOld"))
    player.sees("Ready offline", "header")


def resume_offline(player, url):
    player.driver.get(f"{url}#/play/normal")
    player.sees("Ready offline", "header")
    player.sees("Row 1:", "#played")
    player.press("Hint", "Show me", "Note it")
    player.sees("Noted", "[role=status]")
    player.play(player.secret())
    player.sees("You won in 2 guesses", "[role=status]")
    player.sees("uck", "#judgement")
    player.press("Stats")
    player.sees("Played 2Won 2", "#stats")
    player.press("Close")


def use_the_rest_offline(player, url):
    player.press("Settings")
    player.pick_file((ROOT / "tests/frozen/backup-1.json").read_text("utf-8"))
    player.sees("results for Stats", "#settings")

    player.driver.get(f"{url}#/lab/own")
    player.press("Run")
    player.sees("It found every secret", "[role=status]")
    player.sees("5,625", ".standings table")

    player.driver.get(f"{url}#/puzzle")
    player.sees("Rating", "#tiles")
    player.play(player.ask("JSON.parse(localStorage['code-breaker:/:game/rated']).secret"))
    player.sees("Solved, first try", "[role=status]")
    player.press("Next")
    player.sees("Check", "#submit:not([hidden])")

    player.driver.get(f"{url}#/path")
    player.sees("Ruling colours out", "#chapters")
    hand_in_as_a_second_player_and_be_marked(player, url)


def hand_in_as_a_second_player_and_be_marked(player, url):
    driver = player.driver
    driver.get(f"{url}#/lab/own")
    player.press("Settings")
    player.aim_at(driver.find_element(By.CSS_SELECTOR, "#new-player input"))
    player.play("South")
    player.sees("South", "#playing bdi")
    player.press("Help me", "Show a solution", "Put it in the editor")
    driver.execute_script(
        """const addressOf = URL.createObjectURL;
        URL.createObjectURL = (file) => addressOf((window.given = file));
        HTMLAnchorElement.prototype.click = () => {};"""
    )
    player.press("Hand in")
    player.sees("Hand in as South?", "#naming")
    player.key(Keys.RETURN)
    player.sees("All the work of South", "[role=status]")
    driver.execute_script("location.hash = '#/class'")
    player.sees("Drop your pupils", "#classroom")
    driver.execute_script(_DROP_WHAT_WAS_GIVEN)
    player.press("Check all")
    player.sees("5,828 guesses", ".grid")
    player.press("Return work")
    player.sees("Give each pupil their file", "[role=status]")
    driver.execute_script(_DROP_WHAT_WAS_GIVEN)
    player.sees("Files taken: 1 of 1", "[role=status]")


def try_the_sandbox(player, host):
    """The host is up, and would hear whatever got out."""
    driver = player.driver

    def run(program):
        record = {"v": 1, "exercise": "keep", "text": program, "is_passed": False, "best": {}}
        driver.get(f"{host.url}#/home")
        driver.execute_script(
            "localStorage['code-breaker:/:program/keep'] = arguments[0]", json.dumps(record)
        )
        driver.get(f"{host.url}#/lab/keep")
        player.sees(program.split("\n")[1], ".cm-content")
        player.press("Run")

    run(reaching_out_to(host))
    player.sees("waiting for you", "[role=status]")
    player.sees(REFUSED, ".printout")
    held = driver.execute_script(f"return ({HOLDINGS})()")
    player.press("Stop")
    run("print('going')\nwhile True: pass")
    player.sees("going", ".printout")
    player.press("Stop")
    player.sees("Stopped", "[role=status]")
    run("kept = []\nwhile True: kept.append(bytes(10**6))")
    player.sees("ran out of memory", "[role=status]")
    stored, cached = driver.execute_script(f"return ({HOLDINGS})()")
    assert (stored.keys() >= held[0].keys(), cached) == (True, held[1])
    assert len(cached) > 10
    assert not [path for path in host.requests if "leak" in path]


def every_dialog(player, url):
    """Yields the id of each while it is open."""

    def visit(route, text):
        player.driver.get(f"{url}#/{route}")
        player.sees(text, "#app")

    def dialog(name, text, *buttons):
        player.press(*buttons)
        player.sees(text, f"#{name}[open]")
        # While it rises into place, its lowest controls may be below the window.
        rising = f"document.querySelector('#{name}').getAnimations().length"
        player.wait.until(lambda _: not player.ask(rising))
        yield name
        player.driver.back()
        player.wait.until(lambda _: not player.ask(f"document.querySelector('#{name}[open]')"))

    visit("play/normal", "Ready offline")
    player.play("2222" if player.secret() == "1111" else "1111")
    player.sees("Row 1:", "#played")
    yield from dialog("confirm", "Reveal", "Reveal a peg")
    player.play(player.secret())
    player.sees("uck", "#judgement")
    yield from dialog("review", "mattered most", "Review")
    yield from dialog("share", "Play on this device", "Share")
    yield from dialog("stats", "Won in 2", "Stats")
    yield from dialog("help", "Knuth", "Help")
    yield from dialog("settings", "Export", "Settings")
    player.press("Review")
    player.sees("computer", "#review[open] #par button:not([hidden])")
    player.aim_at(player.driver.find_element(By.CSS_SELECTOR, "#par button"))
    yield from dialog("par-game", "rows")
    visit("daily", "Streak")
    player.aim_at(player.driver.find_element(By.CSS_SELECTOR, "#calendar-picker button"))
    yield from dialog("calendar", "Best streak")
    visit("custom", "Custom")
    player.aim_at(player.driver.find_element(By.CSS_SELECTOR, "#board-picker button"))
    yield from dialog("custom", "Devious")
    visit("friend", "How do you want to play?")
    player.aim_at(player.driver.find_element(By.CSS_SELECTOR, "[data-action=match]"))
    yield from dialog("match", "Rounds")
    visit("home", "of 30")
    yield from dialog("join", "challenge code", "Enter a code")
    visit("lab/own", "Your own")
    player.press("Run")
    player.sees("It found every secret", "[role=status]")
    yield from dialog("watch", "Game 1 of", "Watch its games")
    yield from dialog("naming", "Your name", "Hand in")


@pytest.mark.long
@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_press_reaches_every_control_of_the_dialogs(name, host, tmp_path):
    with firefox(tmp_path) if name == "firefox" else webkit() as driver:
        player = Player(driver)
        faults = {dialog: unreached(player) for dialog in every_dialog(player, host.url)}
    assert faults == {dialog: [] for dialog in faults}


def play_and_update(player, host, release, site):
    host.mounts["/"] = site_of(release)
    win_a_game_and_begin_another(player, host.url)
    host.mounts["/"] = site
    update(player, host.url)


@pytest.mark.long
def test_firefox_from_the_first_release(host, site, tmp_path):
    with firefox(tmp_path) as driver:
        play_and_update(Player(driver), host, 1, site)
        try_the_sandbox(Player(driver), host)
    host.stop()
    with firefox(tmp_path) as driver:
        resume_offline(Player(driver), host.url)
        use_the_rest_offline(Player(driver), host.url)


@pytest.mark.long
def test_webkit_from_the_last_release(host, site):
    # An automated WebKit keeps no profile, so the app is restarted and not the whole browser.
    with webkit() as driver:
        play_and_update(Player(driver), host, LATEST_RELEASE, site)
        try_the_sandbox(Player(driver), host)
        host.stop()
        driver.get("about:blank")
        resume_offline(Player(driver), host.url)
        use_the_rest_offline(Player(driver), host.url)
