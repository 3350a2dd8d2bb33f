"""The lab as a pupil meets it."""

from playwright.sync_api import expect

from codebreaker.school.exercises import exercise_named


class Lab:
    def __init__(self, board):
        self.board, self.page = board, board.page
        self.editor = self.page.get_by_role("textbox", name="Your program", exact=True)
        self.output = self.page.get_by_role("group", name="Output")

    def open(self, route, title):
        self.board.go(f"lab/{route}")
        expect(self.page.locator(".lab-page:not([inert]) h2").first).to_contain_text(title)
        return self

    def write(self, program):
        self.editor.click()
        self.board.keys("Control+a")
        self.page.keyboard.insert_text(program)

    def paste(self, program):
        """Over everything, and through the clipboard."""
        self.page.context.grant_permissions(["clipboard-write", "clipboard-read"])
        self.editor.click()
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", program)
        self.board.keys("Control+a", "Control+v")

    def run(self, program, said):
        self.write(program)
        self.board.press("Run")
        self.board.says(said)

    def solve(self, exercise):
        self.run(exercise_named(exercise).solution, "Passed!")

    def answer(self, line):
        field = self.page.get_by_role("textbox", name="Input for your program")
        expect(field).to_be_editable()
        self.board.type_into(field, line)
        self.board.keys("Enter")

    def hand_in(self, name=None):
        """`name` is typed by a pupil who has none yet. Returns the file."""
        self.board.press("Hand in")
        if name:
            self.board.type_into(self.page.get_by_role("textbox", name="Your name"), name)
        confirm = self.board.dialog.get_by_role("button", name="Hand in")
        file = self.board.download(lambda: self.board.aim_at(confirm))
        self.board.says("Send it to your teacher")
        return file

    def be_someone_else(self, name):
        self.board.press("I am someone else")
        self.board.type_into(self.page.get_by_role("textbox", name="Your name"), name)
        self.board.restarting(lambda: self.board.keys("Enter"))
        self.board.says(f"Now working: {name}")

    def open_file(self, button, content):
        self.board.choose_files(
            button, {"name": "mine.json", "mimeType": "text/plain", "buffer": content}
        )

    def holds(self, program):
        expect(self.editor).to_have_text(program.replace("\n", ""))
