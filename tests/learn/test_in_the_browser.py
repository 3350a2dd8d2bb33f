from playwright.sync_api import expect

WATCH_FOR_A_FLIGHT = """() => new MutationObserver(() => {
    if (document.querySelector(".flying")?.getAnimations().length) console.log("a peg flies");
}).observe(document.querySelector("#app"), {childList: true})"""


def test_a_lessons_pegs_move_and_its_instruction_outlasts_notes_and_replies(phone):
    page = phone.page
    page.emulate_media(reduced_motion="no-preference")
    with page.expect_console_message(lambda message: message.text == "a peg flies"):
        page.evaluate(WATCH_FOR_A_FLIGHT)
        phone.go("learn/nothing-scored")
    phone.press("My turn")
    instruction = page.get_by_text("Then cross out the row’s colours")
    expect(page.locator(".flying")).to_have_count(0)
    for button, said in (("Cross out Yellow", "Noted"), ("Check", "but the secret could be")):
        phone.press(button)
        phone.says(said)
        expect(instruction).to_be_in_viewport(ratio=0.99)


def test_show_me_lights_where_the_task_says_to_tap_and_the_task_stays_with_its_lesson(phone):
    phone.go("learn/nothing-scored")
    phone.press("My turn")
    instruction = phone.page.get_by_text("Then cross out the row’s colours")
    expect(instruction).to_be_visible()
    phone.press("Show me")
    expect(phone.button("Cross out Red")).to_have_attribute("data-role", "new")
    expect(phone.button("Cross out Yellow")).to_have_attribute("data-role", "")
    phone.go("home")
    expect(instruction).to_have_count(0)


def test_a_hints_lesson_comes_back_to_the_same_hint(phone):
    phone.play("1122")
    phone.press("Hint", "Show me")
    phone.aim_at(phone.page.get_by_role("link", name="Learn this"))
    phone.says("No marks, so there is no")
    phone.press("Back to the game")
    expect(phone.page.locator("#hint-conclusion")).to_have_text("No Red or Blue.")
