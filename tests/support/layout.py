"""Scripts that find what does not fit."""

# Whatever is too small to touch, off the side of the screen, or cut off inside its own box.
FAULTS = """(least) => {
    const within = [...document.querySelectorAll("#app, dialog[open]")].at(-1);
    const faults = [];
    for (const element of within.querySelectorAll("button, select, summary, input, a:not(p a)")) {
        const {width, height, left, right} = element.getBoundingClientRect();
        const name = element.ariaLabel ?? element.textContent;
        if (!element.checkVisibility()) continue;
        // Forty squares, or twelve rows in view, cannot all be thumb-sized. WCAG asks for 24 px.
        // Nor can seven holes beside an answer.
        const crowded = ".notes, #played, #review-rows, [data-pegs='7'] .board";
        const floor = element.closest(crowded) ? 24 : least;
        if (Math.min(width, height) < floor - 0.01) faults.push(`${name} is ${width} by ${height}`);
        if (left < 0 || right > innerWidth) faults.push(`${name} is off the screen`);
    }
    const boxes = within.querySelectorAll(".body, .coach, .rows, .tool, .lab, .cards, .chapters");
    for (const element of [within, ...boxes]) {
        const {scrollWidth, clientWidth, className} = element;
        if (scrollWidth > clientWidth + 1) faults.push(`${className} overflows`);
    }
    for (const element of within.querySelectorAll("*")) {
        const hasText = [...element.childNodes].some((node) => node.data?.trim());
        if (!hasText || !element.checkVisibility()) continue;
        if (parseFloat(getComputedStyle(element).fontSize) < 12) faults.push(element.textContent);
    }
    for (const field of within.querySelectorAll("select, textarea, input")) {
        if (parseFloat(getComputedStyle(field).fontSize) < 16) faults.push(`${field.id} zooms`);
    }
    const filled = [...within.querySelectorAll(".primary")].filter((e) => e.checkVisibility());
    if (filled.length > 1) faults.push(`${filled.length} buttons are filled`);
    return faults;
}"""
PAGE_SCROLLS = """() => [document.scrollingElement, document.querySelector("#app")]
    .some((element) => element.scrollHeight > element.clientHeight + 1)"""
# All of that in one trip to the browser, with whatever a player needs that is out of sight.
MISFITS = f"""async (least) => {{
    // One frame for the new size to arrive, and one for the page to answer it.
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const needed = [...document.querySelectorAll("#draft, #palette, #submit")];
    const shares = await Promise.all(needed.map((part) => new Promise((resolve) => {{
        const watcher = new IntersectionObserver(([entry]) => {{
            watcher.disconnect();
            resolve(part.checkVisibility() ? entry.intersectionRatio : 1);
        }});
        watcher.observe(part);
    }})));
    const hidden = needed.filter((_, i) => shares[i] < 0.99).map(({{id}}) => `${{id}} is cut off`);
    return [...({FAULTS})(least), ...hidden, ...(({PAGE_SCROLLS})() ? ["the page scrolls"] : [])];
}}"""
