"""Every screen and panel, early and late in a game, and the same each time."""

import json
from dataclasses import replace

from playwright.sync_api import expect

from codebreaker import LEVELS, Rules, score
from codebreaker.core.game import Game
from codebreaker.core.route import Route
from codebreaker.core.rules import Row
from codebreaker.store.games import GAME
from codebreaker.store.player import Player
from support.board import TOLD
from support.lab import Lab
from support.programs import solution
from tools.made_up_class import handed_in

ELEVEN_ROWS = [f"1{a}{b}78" for a in "234" for b in "1256"][:11]
GIVEN = tuple(Row(g, score(g, "71385")) for g in ("11223", "33445", "66778", "57131", "78358"))
PUZZLE = Game(
    "tour", Route.parse("puzzle/hard"), "2027-03-15", LEVELS["hard"], "71385", GIVEN, "gentle"
)
SIX_PEGS = Game("tour", Route.parse("custom"), "2027-03-15", Rules(6, 8, True, 15), "817263")
LARGEST = Game("large", Route.parse("custom"), "2027-03-15", Rules(7, 10, True, 15), "A172639")


def rated(route, secret, guesses, grade, needs):
    given = tuple(Row(guess, score(guess, secret)) for guess in guesses)
    game = Game(f"tour-{grade}", Route.parse(route), "2027-03-15", LEVELS["normal"], secret, given)
    return replace(game, grade=grade, difficulty=700, needs=needs)


RATED = rated("rated", "5626", ("3555", "4242", "4341"), "gentle", ("no_exact", "must_score"))
WIN_IN_TWO = rated("rated/two", "5665", ("2143", "6665"), "two", ("win_in_two",))

SIZES = [(1920, 1080), (1366, 650), (820, 1180), (780, 390), (320, 568), (390, 780)]


def settle(page):
    page.evaluate(
        "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"
    )


def every_screen(board):
    """Yields a name while each screen is showing."""
    page = board.page

    def panel(button, text):
        board.press(button)
        expect(board.dialog).to_contain_text(text)
        yield button
        board.keys("Escape")

    board.deal("3456")
    yield "new game"
    board.play("1122", "3344")
    board.keys("x", "1")
    board.says("Noted: no Red")
    board.press("Yellow in hole 1: possible", "Yellow in hole 1: ruled out")
    board.says("Noted: Yellow in hole 1")
    yield "notes"
    board.keys("Escape", "5")
    board.press("Hint")
    board.says("Only a hunch")
    board.press("Erase it", "Hint")
    board.says("What follows?")
    yield "where to look"
    board.press("Show me", "Note it", "Hint", "Suggest a guess")
    board.says("Try ")
    yield "a suggestion"
    yield from panel("New game", "Abandon")
    board.keys("Backspace")
    board.play("3456")
    judged, par = page.locator("#judgement b"), page.get_by_role("button", name="See its rows")
    expect(judged).to_be_visible()
    yield "won"
    board.press("Review")
    expect(par).to_be_visible()
    yield "Review"
    board.aim_at(board.dialog.get_by_role("radio", name="Row 1"))
    board.aim_at(board.dialog.get_by_text("The numbers"))
    yield "Review’s numbers"
    board.aim_at(par)
    expect(board.dialog).to_contain_text("computer’s rows")
    yield "the computer’s rows"
    board.keys("Escape")
    expect(board.dialog).to_contain_text("Review")
    board.keys("Escape")
    yield from panel("Share", "Play on this device")
    yield from panel("Stats", "Lower is better")
    yield from panel("Settings", "Export")
    yield from panel("Help", "Knuth")

    board.turn_on("Symbols", "Codes left")
    board.deal("55555", "hard", ELEVEN_ROWS)
    yield "last row on Hard"
    board.press("Notes")
    yield "notes late on Hard"
    board.press("Notes")
    board.play("66666")
    expect(judged).to_be_visible()
    yield "lost"
    board.press("Explain the answer in row 12")
    board.says("No marks")
    yield "an answer explained"
    board.press("Review")
    expect(board.dialog.get_by_text("You missed this")).to_be_visible()
    yield "the longest Review"
    board.keys("Escape")
    board.deal("3456", guesses=["1122", "3344", "5536", "1436"])
    board.play("3456")
    expect(judged).to_be_visible()
    yield "a second win"
    board.deal("1345", guesses=["1112"])
    board.press("Hint")
    board.says("Time to guess")
    yield "advice"
    yield from rated_puzzles(board)
    board.go("daily/normal/2026-03-15")
    yield "daily"
    yield from panel("Calendar", "March 2026")
    board.go("learn/partial-pegs")
    yield "a lesson’s idea"
    board.press("My turn")
    board.says("Count the exact pegs")
    yield "a lesson on the rules"
    board.go("learn/exact-found/from/play/normal")
    yield "a technique’s idea"
    board.press("Practise")
    board.says("The notes show")
    board.press("Check")
    board.says("more to find")
    yield "a lesson on a technique"
    board.go("learn/win-in-two")
    yield "a lesson on telling codes apart"
    board.go("learn/break-a-code")
    yield "a lesson on a code"
    board.go("dailypuzzle")
    board.play(board.secret_of("dailypuzzle/2027-03-15"))
    yield "today’s puzzle, solved"
    board.go("devious/normal")
    yield "the devious codemaker"
    board.deal("3456", guesses=["1122", "1211"])
    board.play("3456")
    board.press("Review")
    expect(board.dialog.get_by_text("You missed this")).to_be_visible()
    yield "a lesson on offer"
    board.deal("12345", "hard", ["11223"])
    board.press("Home")
    expect(page.get_by_role("link", name="Practise “Nothing scored”")).to_be_visible()
    yield "home"
    yield from panel("Enter a code", "challenge code")
    board.go("path")
    yield "the path"
    board.aim_at(page.get_by_role("link", name="Practise “Nothing scored”"))
    board.press("My turn")
    board.says("In your game")
    yield "a lesson on one’s own game"
    board.go("friend/normal")
    yield "with a friend"
    board.choose("On this device")
    board.type_into(board.dialog.get_by_label("Player 1"), "North")
    yield "a match’s players"
    board.press("Start")
    board.says("look away")
    board.keys(*"1234", "Enter")
    board.says("Pass the device")
    yield "handing over"
    board.press("I am Player 2")
    board.says("Your turn")
    board.play("1234")
    yield "a round won"
    board.go("computer/2x3")
    board.press("Keep it in my head", "1 exact", "Check")
    board.says("Guess 2 is")
    expect(page.locator("#field-caption")).not_to_contain_text("9 of")
    yield "a small board"
    for route in ("challenge/hard", "computer/hard"):
        board.go(route)
        yield route
    board.press("Keep it in my head", "1 exact", "Check")
    expect(board.played_rows).to_have_count(2)
    expect(page.locator("#thoughts input")).to_have_count(2)
    yield "answering the computer"
    if not page.locator("#thinking").is_visible():
        board.press("Why?")
    yield "why that guess"
    board.store("game/puzzle/hard", json.dumps(GAME.to_json(PUZZLE)))
    board.go("puzzle/hard")
    yield "puzzle"
    board.press("Hint", "Show me")
    board.says(TOLD)
    yield "a hint in a puzzle"
    board.press("Note it")
    board.says("Noted")
    yield "a hint noted"
    board.play("71385")
    yield "solved"
    board.press("Solution", "Next")
    yield "a solution"
    board.go("analyse/normal/3465-0-1/3151-1-1/6212-0-1")
    board.press("Deductions")
    while "Then row" not in board.status.inner_text():
        board.press("Next")
    yield "a what if"
    board.go("analyse/normal/1122-1-0/1344-0-1")
    board.keys(*"3526")
    board.says("Guesses lost")
    yield "analyse"
    if not page.locator("#explore").is_visible():
        board.press("Explore")
    for tab, text in (("Best guesses", "groups"), ("By hole", "hole 4"), ("Codes left", "1 to 24")):
        board.select(tab)
        expect(page.locator("#explored")).to_contain_text(text)
        yield f"explore: {tab}"
    lab = Lab(board).open("score", "Score a guess")
    board.press("Help me", "Run")
    board.says("Exact is always 0")
    yield "a failed check in the lab"
    board.press("Step through it", "Step forwards")
    yield "stepping through a case"
    lab.run("show('1122', (1, 1))\nprint(exat)", "does not know")
    yield "an error in the lab"
    lab.open("any", "Break a code").solve("any")
    expect(page.get_by_role("radio", name="Next guesses (done)")).to_be_checked()
    yield "a strategy’s results"
    yield from panel("Watch its games", "Game 1 of")
    yield from panel("Hand in", "Your name")
    lab.open("paper/normal/gentle/1", "sheet 1")
    yield "a sheet of puzzles"
    lab.open("handout", "Warm-up")
    yield "the handout"
    lab.open("guide", "guide")
    yield "the teacher’s guide"
    yield from the_class(board)
    board.go("custom")
    board.choose("Change the board")
    for name, value in (("Pegs", "6"), ("Colours", "8"), ("Rows", "15")):
        board.pick(board.dialog.get_by_label(name, exact=True), value)
    yield "custom form"
    board.press("Start")
    expect(board.hole(6)).to_be_visible()
    board.store("game/custom", json.dumps(GAME.to_json(SIX_PEGS)))
    board.go("custom")
    board.play("112233")
    yield "six pegs"
    board.store("game/custom", json.dumps(GAME.to_json(LARGEST)))
    board.go("custom")
    board.play("1122339", "A9A4567")
    yield "largest board"
    board.press("Notes")
    yield "notes on the largest board"
    board.keys("Escape")
    board.go("shared/C3RT-CGD1/in-4")
    board.play("1234")
    yield "a friend's challenge, won"
    for shelf, name in (("", "North"), ("@s", "South")):
        record = json.dumps({"v": 1, "id": name.lower(), "name": name})
        page.evaluate(
            "([k, v]) => (localStorage[k] = v)", [f"code-breaker:/{shelf}:player", record]
        )
    board.press("Settings")
    expect(board.button("Remove South")).to_be_visible()
    yield "two players"
    board.keys("Escape")
    yield "who is playing"
    page.evaluate("delete localStorage['code-breaker:/@s:player']")
    board.press("Settings", "Close")


def rated_puzzles(board):
    for game in (RATED, WIN_IN_TWO):
        board.store(f"game/{game.route}", json.dumps(GAME.to_json(game)))
    board.go("puzzle")
    yield "a rated puzzle"
    board.play(RATED.secret)
    yield "a rated puzzle, solved"
    board.go("puzzle/two")
    yield "Win in two"
    board.keys(*"6655", "Enter")
    board.says("That is a miss")
    yield "Win in two, missed"
    board.press("Hint")
    board.says("Where they differ")
    yield "a hint in a Win in two"
    board.play("1561")
    yield "Win in two, solved"


def the_class(board):
    board.go("class")
    expect(board.button("Add files")).to_be_visible()
    yield "an empty class"
    north = handed_in(
        Player("n", "North"), {"score": solution("score", step=2), "any": solution("any")}, 3
    )
    namesake = handed_in(Player("m", "North"), {"game": solution("game", '"exact,"', '"black,"')})
    board.add_to_class(north, namesake, {"name": "photo.jpg", "text": b"\xff"})
    board.says("Files taken")
    board.press("Check all")
    board.says("Every program")
    yield "a class"
    board.press("Merge")
    expect(board.button("Merge")).to_be_hidden()
    board.choose("counted twice")
    expect(board.page.get_by_role("group", name="Program")).to_contain_text("def score")
    yield "a pupil’s program"
    board.press("Close", "North")
    expect(board.button("Remove from the class")).to_be_visible()
    yield "a pupil’s files"
    board.press("Close", "Class list")
    expect(board.dialog).to_contain_text("One name")
    yield "the class list"
    board.keys("Escape")
    board.select("Tournament")
    yield "a tournament"
    board.select("Work")
    board.press("Clear")
    board.confirm("Clear")


def crowded_screens(board):
    """The most crowded ones, reached without a word of any language."""
    page = board.page

    def press(selector):
        board.aim_at(page.locator(f"{selector}:visible").first)

    board.deal("3456", guesses=["1122", "3344"])
    yield "game"
    press("[data-action=hint]")
    press("#take-hint")
    expect(page.locator("#hint-conclusion")).not_to_be_empty()
    yield "hint"
    board.keys(*"3456", "Enter")
    expect(page.locator("#judgement b")).to_be_visible()
    yield "won"
    for opener, ready in (
        ("[data-action=review]", "#review-rows :checked"),
        ("[data-open=stats]", "#stats-recent button"),
        ("[data-open=settings]", "#language"),
        ("[data-open=help]", "table"),
    ):
        press(opener)
        expect(board.dialog.locator(ready).first).to_be_visible()
        yield opener
        board.keys("Escape")
    board.store("game/rated/two", json.dumps(GAME.to_json(WIN_IN_TWO)))
    board.go("puzzle/two")
    board.keys(*"6655", "Enter")
    expect(page.locator("#apart .clash").first).to_be_visible()
    yield "a miss"
    board.keys(*"1561", "Enter")
    expect(page.locator("#ending .curve")).to_be_visible()
    yield "a rating"
    for game in (PUZZLE, LARGEST.check("A9A4567")):
        board.store(f"game/{game.route}", json.dumps(GAME.to_json(game)))
        board.go(str(game.route))
        yield str(game.route)
        if not page.locator("#notes").is_visible():
            press("[data-action=note]")
        yield f"notes in {game.route}"
    for route in (
        "home",
        "path",
        "learn/partial-pegs",
        "learn/add-up",
        "friend/easy",
        "computer/easy",
        "daily",
    ):
        board.go(route)
        yield route
    board.go("analyse/normal/1122-1-0")
    yield "analyse"
    for route in ("lab/smallest", "lab/paper/normal/gentle/1"):
        board.go(route)
        expect(page.locator(".lab-page:not([inert])")).to_be_visible()
        yield route
