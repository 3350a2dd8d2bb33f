import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tools import ROOT


def run(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


@pytest.mark.long
def test_a_wheel_built_from_a_git_url_serves_and_writes_the_site_without_node(site, tmp_path):
    repository, home = tmp_path / "repository", tmp_path / "home"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.test")
    for step in (("init", "-q"), ("add", "."), (*identity, "commit", "-qm", "Copy")):
        run("git", *step, cwd=repository)

    pip = (sys.executable, "-m", "pip", "--quiet")
    run(*pip, "wheel", "--no-cache-dir", "--wheel-dir", tmp_path, f"git+{repository.as_uri()}")
    run(sys.executable, "-m", "venv", "--without-pip", home)
    run(*pip, "--python", home / "bin/python", "install", *tmp_path.glob("*.whl"), env={})

    bare = {"cwd": home, "env": {"PATH": str(home / "bin")}}
    assert (
        run("python", "-c", "import codebreaker as c; print(*c.score('1211', '1124'))", **bare)
        == "1 2\n"
    )
    run("code-breaker", "build", "www", **bare)
    # Byte for byte the same as our own build, so an update never fetches what did not change.
    assert (home / "www/service-worker.js").read_bytes() == (
        site / "service-worker.js"
    ).read_bytes()

    command = ["code-breaker", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **bare) as server:
        try:
            with urlopen(re.search(r"http://\S+", server.stdout.readline())[0]) as page:
                assert page.read() == (site / "index.html").read_bytes()
        finally:
            server.terminate()
