import json

from playwright.sync_api import expect

from support.device import game_record
from tools import ROOT

BACKUP = (ROOT / "tests/frozen/backup-1.json").read_text("utf-8")


ENGINE_RECORDS = """() => Object.entries(localStorage)
    .filter(([key]) => key.startsWith("code-breaker") && !/:ui.|@mornings/.test(key)).sort()"""


SHARE_SHEET = """() => {
    navigator.canShare = ({files}) => files.length > 0;
    navigator.share = async ({files}) => {
        if (window.sheetFails) throw new DOMException("", window.sheetFails);
        window.shared = await files[0].text();
    };
}"""


def test_a_phone_exports_by_its_share_sheet_and_downloads_if_that_refuses(visit):
    phone = visit(has_touch=True, is_mobile=True)
    phone.page.evaluate(SHARE_SHEET)
    phone.press("Settings", "Export")
    expect(phone.dialog).to_contain_text("Exported as")
    assert json.loads(phone.page.evaluate("shared"))["app"] == "code-breaker"
    phone.page.evaluate("window.sheetFails = 'AbortError'")
    phone.press("Export")
    expect(phone.dialog).to_contain_text("The file was not saved")
    phone.page.evaluate("window.sheetFails = 'NotAllowedError'")
    with phone.page.expect_download():
        phone.press("Export")


def test_an_import_that_does_not_fit_changes_nothing_and_says_so(board):
    board.page.evaluate("localStorage.room = 'x'.repeat(1500)")
    board.fill_storage()
    board.page.evaluate("delete localStorage.room")
    before = board.page.evaluate(ENGINE_RECORDS)
    board.press("Settings")
    board.import_file(BACKUP.encode())
    expect(board.dialog).to_contain_text("was not imported")
    assert board.page.evaluate(ENGINE_RECORDS) == before


def test_import_shows_what_it_added_never_doubles_and_refuses_bad_files(board, tmp_path):
    (oversized := tmp_path / "large.json").write_bytes(b"{" * 20_000_001)
    board.press("Settings")
    before = board.page.evaluate(ENGINE_RECORDS)
    board.choose_files("Import", oversized)
    expect(board.dialog).to_contain_text("over 20 MB")
    for content, said in (
        (BACKUP[:900].encode(), "cut short"),
        (b"[" * 500_000 + b"]" * 500_000, "nested too deeply"),
    ):
        board.import_file(content)
        expect(board.dialog).to_contain_text(said)
    assert board.page.evaluate(ENGINE_RECORDS) == before

    board.import_file(BACKUP.replace("\n", "\r\n").encode("utf-16"))
    expect(board.dialog).to_contain_text("Added 45 results")
    board.import_file(BACKUP.encode("utf-8-sig"))
    expect(board.dialog).to_contain_text("Nothing was added")
    board.press("Close")
    assert board.stat("Played") == "43"


def test_text_from_a_backup_stays_text(board):
    game = json.loads(game_record("3456", guesses=["1122"], game_id="marked-up"))
    game["moves"].append({"hint": {"sentence": "<img src=x><b>hi</b>", "facts": [], "rows": []}})
    board.press("Settings")
    board.import_file(
        json.dumps({"app": "code-breaker", "v": 1, "records": {"game/play/normal": game}}).encode()
    )
    expect(board.dialog).to_contain_text("Added")
    board.press("Close")
    expect(board.page.locator("#hint")).to_contain_text("<img src=x><b>hi</b>")


def test_a_half_filled_row_goes_with_a_backup(board, visit):
    board.keys(*"12")
    board.press("Settings")
    backup = board.download(lambda: board.press("Export"))
    other = visit()
    other.press("Settings")
    other.import_file(backup["text"])
    expect(other.dialog).to_contain_text("1 row that was being filled")
    other.press("Close")
    other.has_draft("1200")
