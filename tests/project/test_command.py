import json
import mimetypes
import shutil
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from codebreaker_cli.main import main
from tools import ROOT
from tools.local_site import serving


def complaint(capsys, site, *arguments):
    assert main(list(map(str, arguments)), site) == 1
    (sentence,) = capsys.readouterr().err.splitlines()
    return sentence


def test_build_replaces_only_what_it_wrote(site, tmp_path):
    older, target = tmp_path / "older", tmp_path / "www"
    older.mkdir()
    for name in ("index.html", "retired.js"):
        (older / name).write_text("old")
    assert main(["build", str(target)], older) == 0
    (target / "notes.txt").write_text("mine")
    assert main(["build", str(target)], site) == 0
    assert (target / "notes.txt").read_text() == "mine"
    assert not (target / "retired.js").exists()
    assert (target / "index.html").read_bytes() == (site / "index.html").read_bytes()


def test_build_will_not_overwrite_someone_elses_page(capsys, site, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "choose another folder" in complaint(capsys, site, "build", tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_unwritable_folder_gets_one_sentence(capsys, site, tmp_path):
    (tmp_path / "file").touch()
    assert complaint(capsys, site, "build", tmp_path / "file/www").startswith("Cannot write to")


def test_a_list_of_files_that_is_not_utf_8_gets_one_sentence(capsys, site, tmp_path):
    (tmp_path / ".code-breaker-files").write_text("index.html", "utf-16")
    assert "is not UTF-8" in complaint(capsys, site, "build", tmp_path)


def test_types_are_right_whatever_the_system_says(site, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    with serving(site) as address, urlopen(f"{address}js/main.js") as script:
        assert script.headers["Content-Type"] == "text/javascript"


def test_a_busy_or_impossible_port_gets_one_sentence(capsys, site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in complaint(capsys, site, "--port", taken.getsockname()[1])
    assert "no port 70000" in complaint(capsys, site, "--port", 70000)


def test_a_missing_node_gets_one_sentence(tmp_path):
    for name in ("bash", "dirname"):
        (tmp_path / name).symlink_to(shutil.which(name))
    (tmp_path / "python3").symlink_to(sys.executable)
    done = subprocess.run(
        [ROOT / "run"], env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "needs Node 20" in done.stderr


@pytest.mark.parametrize("name", ["pyodide", "page", "python", "runtime", "code-breaker"])
def test_the_site_carries_its_licences(site, name):
    assert "copyright" in (site / f"licences/{name}.txt").read_text("utf-8").lower()


def test_pictures_are_the_size_that_the_manifest_says(site):
    manifest = json.loads((site / "manifest.json").read_bytes())
    pictures = {
        picture["src"]: picture["sizes"] for picture in manifest["icons"] + manifest["screenshots"]
    }
    for path, sizes in (pictures | {"icons/apple-touch-icon.png": "180x180"}).items():
        header = (site / path).read_bytes()
        assert f"{int.from_bytes(header[16:20])}x{int.from_bytes(header[20:24])}" == sizes
    assert header[25] == 2, "iOS wants its icon opaque"
