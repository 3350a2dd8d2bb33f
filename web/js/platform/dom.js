// Finding and making elements. Strings always go in as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_kind] Only tells the type checker what the element is.
 */
export const byId = (id, _kind) => /** @type {T} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closest = (event, selector) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} attributes False ones are left out.
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, String(value));
  }
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuild an element's children only when their data has changed, so focus and scroll survive.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Child[]} build
 */
export function redraw(element, data, build) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  element.replaceChildren(...build().flatMap((child) => child || []));
}

/** @param {number} length */
export const upTo = (length) => [...Array(length).keys()];

/**
 * Like `redraw`, but child by child: those whose data is unchanged stay as they are.
 * @template T
 * @param {Element} parent
 * @param {T[]} items
 * @param {(item: T) => Element} build
 */
export function redrawEach(parent, items, build) {
  const keys = items.map((item) => JSON.stringify(item));
  for (const child of [...parent.children]) {
    if (!keys.includes(drawnFrom.get(child) ?? "")) child.remove();
  }
  keys.forEach((key, i) => {
    const present = parent.children[i] ?? null;
    if (present && drawnFrom.get(present) === key) return;
    drawnFrom.set(parent.insertBefore(build(items[i]), present), key);
  });
}
