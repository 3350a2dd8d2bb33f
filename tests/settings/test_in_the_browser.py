from playwright.sync_api import expect

NUMBER = """(peg) => {
    const {display, content} = getComputedStyle(peg, "::before");
    return display === "none" ? "none" : content;
}"""


def test_symbols_and_codes_left_are_off_until_turned_on(board):
    board.play("1122")
    expect(board.tile("Codes left")).to_have_count(0)
    expect(board.colour(1).locator("svg")).to_be_hidden()
    assert board.colour(1).locator(".peg").evaluate(NUMBER) == '"1"'
    board.turn_on("Symbols", "Codes left")
    expect(board.tile("Codes left")).to_have_text("256")
    expect(board.played_rows.get_by_text("256 left")).to_be_visible()
    expect(board.colour(1).locator("svg")).to_be_visible()
    assert board.colour(1).locator(".peg").evaluate(NUMBER) == "none"


def test_a_chosen_theme_overrides_the_systems(board):
    def is_dark():
        return (
            board.page.evaluate("getComputedStyle(document.documentElement).colorScheme")
            != "light only"
        )

    board.press("Settings")
    for system, theme, expected in [
        ("light", "Dark", True),
        ("dark", "Light", False),
        ("dark", "System", True),
    ]:
        board.page.emulate_media(color_scheme=system)
        board.select(theme)
        board.go("play/normal")
        assert is_dark() == expected
        board.press("Settings")


LISTEN = """() => {
    window.heard = [];
    OscillatorNode.prototype.start = function () { heard.push(this.frequency.value) };
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => heard.push("vibration");
}"""


def test_sound_is_off_until_turned_on_and_then_has_a_note_for_each_mark(board):
    board.page.evaluate(LISTEN)
    board.play("1122")
    assert board.page.evaluate("heard") == []
    board.turn_on("Sound")
    board.go("play/normal")
    board.keys(*"3461")
    board.page.evaluate("heard.length = 0")
    board.press("Check")
    board.says("2 exact, 1 partial")
    vibration, first, second, third = board.page.evaluate("heard")
    assert vibration == "vibration"
    assert first == second > third
