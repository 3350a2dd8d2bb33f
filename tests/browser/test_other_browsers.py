"""One story in Firefox and in WebKit. Collected only with `--all-browsers`."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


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
            service = webdriver.WebKitGTKService(
                program("WebKitWebDriver"), env=os.environ | display
            )
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Player:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, 90, 0.1, [StaleElementReferenceException])

    def sees(self, text, where="body"):
        def is_shown(driver):
            return text in driver.find_element(By.CSS_SELECTOR, where).get_property("textContent")

        self.wait.until(is_shown, f"{text!r} never appeared")

    def press(self, name):
        path = f"//button[@aria-label='{name}' or normalize-space()='{name}']"
        buttons = self.driver.find_elements(By.XPATH, path)
        next(button for button in buttons if button.is_displayed()).click()

    def play(self, guess):
        webdriver.ActionChains(self.driver).send_keys(guess + Keys.RETURN).perform()

    def secret(self):
        record = self.driver.execute_script(
            "return localStorage['code-breaker:/:game/play/normal']"
        )
        return json.loads(record)["secret"]


def first_visit(player, url):
    player.driver.get(url)
    player.sees("Ready offline", "footer")
    player.play(player.secret())
    player.sees("You won in 1 guess", "[role=status]")
    player.sees("The computer’s par", "main")
    player.press("New game")
    player.sees("New game.", "[role=status]")
    player.play("2222" if player.secret() == "1111" else "1111")
    player.sees("Row 1:", "[role=status]")


def resume_offline(player, url):
    player.driver.get(url)
    player.sees("Ready offline", "footer")
    player.sees("Row 1:", "#played")
    player.play(player.secret())
    player.sees("You won in 2 guesses", "[role=status]")
    player.press("Stats")
    player.sees("Played2Won2", "#stats")


def test_firefox(host, tmp_path):
    with firefox(tmp_path) as driver:
        first_visit(Player(driver), host.url)
    host.stop()
    with firefox(tmp_path) as driver:
        resume_offline(Player(driver), host.url)


def test_webkit(host):
    # An automated WebKit keeps no profile, so the app is restarted and not the whole browser.
    with webkit() as driver:
        first_visit(Player(driver), host.url)
        host.stop()
        driver.get("about:blank")
        resume_offline(Player(driver), host.url)
