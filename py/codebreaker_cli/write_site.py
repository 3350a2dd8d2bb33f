"""Copy the built site into a folder, touching only files that an earlier copy wrote."""

import shutil
from pathlib import Path

from codebreaker_cli.problem import Problem

RECEIPT = ".code-breaker-files"
"""Lists what was written, so that the next copy knows what it may replace or remove."""


def write_site(site: Path, target: Path) -> None:
    names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    receipt = target / RECEIPT
    try:
        ours = set(receipt.read_text("utf-8").splitlines()) if receipt.exists() else set()
        for name in names:
            if name not in ours and (target / name).exists():
                raise Problem(f"{target / name} is not Code Breaker's; choose another folder.")
        target.mkdir(parents=True, exist_ok=True)
        # Listed first, so that a copy cut short can be run again.
        receipt.write_text("\n".join(sorted(ours.union(names))) + "\n", "utf-8")
        # The service worker goes last: browsers update when they see it change.
        for name in sorted(names, key=lambda name: name == "service-worker.js"):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(site / name, target / name)
        for name in ours.difference(names):
            if target.resolve() in (target / name).resolve().parents:
                (target / name).unlink(missing_ok=True)
        receipt.write_text("\n".join(names) + "\n", "utf-8")
    except UnicodeDecodeError:
        raise Problem(
            f"{receipt} is not UTF-8 text; restore it or choose another folder."
        ) from None
    except OSError as error:
        raise Problem(f"Cannot write to {target}: {error.strerror}.") from None
