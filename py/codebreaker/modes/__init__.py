"""The registry of modes. docs/extending.md says how to add one."""

MODES = {
    "play": "classic",
    "daily": "daily",
    "puzzle": "puzzle",
    "friend": "friend",
    "custom": "custom",
    "learn": "learn",
    "analyse": "analyse",
    "computer": "computer",
    "lab": "lab",
    "challenge": "challenge",
    "match": "match",
    "shared": "from_a_friend",
    "practice": "practice",
}
"""From a route's first part to the module here that defines its `MODE`, in the menu's order."""
