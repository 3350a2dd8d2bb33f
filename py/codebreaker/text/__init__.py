"""Where data becomes words. docs/extending.md has the rules that every message follows."""
