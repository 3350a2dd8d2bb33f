"""The registry of modes. docs/extending.md says how to add one."""

MODES = {
    "play": "classic",
    "daily": "daily",
    "puzzle": "puzzle",
    "computer": "computer",
    "challenge": "challenge",
    "custom": "custom",
    "analyse": "analyse",
    "shared": "from_a_friend",
    "practice": "practice",
}
"""From a route's first part to the module here that defines its `MODE`, in the menu's order."""
