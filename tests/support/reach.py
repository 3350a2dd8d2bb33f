"""Find every control that is on show, and check that a real press reaches it.

Each is tested for whatever covers it. Each kind is also pressed, once: a field must take a typed
key, a list must open and a switch must flip. The press is then taken back, so the screen stays.
"""

# By script: only to put the focus back afterwards.
_SURVEY = """() => {
    const layer = [...document.querySelectorAll("#app, dialog[open]")].at(-1);
    const pressable = "button, a[href], summary, select, input, textarea, [contenteditable=true]";
    const controls = [...layer.querySelectorAll(pressable)].filter((each) =>
        each.checkVisibility({visibilityProperty: true}) && !each.matches(":disabled, [inert] *"));
    const nameOf = (each) => each.getAttribute("aria-label") ?? each.labels?.[0]?.textContent
        ?? each.textContent;
    const kindOf = (each) => [each.parentElement.closest("[id]").id, each.tagName, each.id,
        each.className, each.type, each.dataset.action, each.dataset.open, each.dataset.do,
        Object.keys(each.dataset), each.closest("dialog") && !each.matches("button") && nameOf(each)
    ].join();
    const scrolls = [layer, ...layer.querySelectorAll("*")].map((each) => [each, each.scrollTop]);
    const focused = document.activeElement;

    function spotOn(control) {
        for (const isScrolled of [false, true]) {
            if (isScrolled) control.scrollIntoView({block: "center", inline: "nearest"});
            const [{left, right, top, bottom}] = control.getClientRects();
            const [x, y] = [(left + right) / 2, (top + Math.min(bottom, top + 44)) / 2];
            const hit = y < innerHeight ? document.elementFromPoint(x, y) : null;
            if (control.contains(hit) || hit?.closest("label")?.control === control) return [x, y];
        }
    }

    const textOf = (field) => (field.isContentEditable ? field.textContent : field.value);
    let control, before, outcome, armed;
    window.pressed ??= new Set();
    window.reach = {
        aim(index) {
            control = controls[index];
            before = textOf(control);
            outcome = false;
            armed = new AbortController();
            const {signal} = armed, wasChecked = control.checked;
            const isSwitch = control.matches("[type=checkbox], [type=radio]");
            const isField = control.matches("input, textarea, [contenteditable]")
                && !isSwitch && !control.readOnly && control.type !== "range";
            if (control.matches("select")) {
                // A driver's Escape goes past an open list, and must not close the dialog.
                addEventListener("keydown", (event) => event.preventDefault(), {signal});
                return ["list", ...spotOn(control)];
            }
            if (isField) return ["field", ...spotOn(control)];
            if (control.type === "range") {
                for (const kind of ["input", "change"])
                    addEventListener(kind, (e) => e.stopPropagation(), {signal, capture: true});
            }
            // A switch is heard last, once the page has had its chance to cancel the click.
            addEventListener("click", (event) => {
                if (!control.contains(event.target)) return;
                const hasFlipped = control.checked === (control.type === "radio" || !wasChecked);
                outcome = !event.defaultPrevented && (!isSwitch || hasFlipped);
                event.preventDefault();
                event.stopPropagation();
            }, {signal, capture: !isSwitch});
            return ["button", ...spotOn(control)];
        },
        wasReached: () => (armed.abort(), outcome),
        isOpen: () => CSS.supports("selector(:open)")
            ? control.matches(":open") : control === document.activeElement,
        closeList: () => (armed.abort(), control.blur()),
        hasChanged: () => textOf(control) !== before,
        leave() {
            focused.focus();
            for (const [each, top] of scrolls) each.scrollTop = top;
        },
    };
    const covered = controls.filter((each) => !spotOn(each));
    const isNew = (each) => !covered.includes(each)
        && pressed.size < pressed.add(kindOf(each)).size;
    // Editors come last, since the engine's answer to typing may move the rest a moment later.
    const inOrder = [...controls.entries()]
        .sort(([, a], [, b]) => a.isContentEditable - b.isContentEditable);
    return {
        covered: covered.map(nameOf),
        new: inOrder.flatMap(([index, each]) => (isNew(each) ? [[index, nameOf(each)]] : [])),
    };
}"""


class PlaywrightHand:
    def __init__(self, page):
        self.ask, self.click, self.key = page.evaluate, page.mouse.click, page.keyboard.press


def unreached(hand):
    """`hand` can `ask` the page for an expression, `click` at a spot and press a `key`."""
    survey = hand.ask(f"({_SURVEY})()")
    faults = [f"{name} is covered" for name in survey["covered"]]
    for index, name in survey["new"]:
        kind, x, y = hand.ask(f"reach.aim({index})")
        hand.click(x, y)
        if not _CHECKS[kind](hand):
            faults.append(f"the {kind} {name} takes no press")
    hand.ask("reach.leave()")
    return faults


def _opens(hand):
    if is_open := hand.ask("reach.isOpen()"):
        hand.key("Escape")
    hand.ask("reach.closeList()")
    return is_open


def _takes_typing(hand):
    hand.key("7")
    if has_changed := hand.ask("reach.hasChanged()"):
        hand.key("Backspace")
    return has_changed


_CHECKS = {
    "list": _opens,
    "field": _takes_typing,
    "button": lambda hand: hand.ask("reach.wasReached()"),
}
