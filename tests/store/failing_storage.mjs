// The page's Store over a Storage whose writes fail on demand. One line of JSON in, one out.

import { createInterface } from "node:readline";
import { Store } from "../../web/js/platform/store.js";

let failures = [];
const storage = Object.create({
  getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
  setItem(key, text) {
    if (failures.pop()) throw new Error("QuotaExceededError");
    storage[key] = text;
  },
  removeItem: (key) => delete storage[key],
});

let store;
for await (const line of createInterface({ input: process.stdin })) {
  const { method, changes, fail } = JSON.parse(line);
  failures = fail.reverse();
  if (method === "reload") store = new Store(() => storage, "");
  const result = store[method]?.(changes) ?? null;
  const seen = store.keys().map((key) => [key, store.read(key)]);
  const records = Object.fromEntries(seen.filter(([, text]) => text !== null));
  console.log(JSON.stringify({ result, records, disk: storage, isSaved: store.isSaved }));
}
