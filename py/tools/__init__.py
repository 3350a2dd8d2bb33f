"""Tools for a checkout: build, bench and books. The engine never imports them."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
