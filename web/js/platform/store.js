// Records in a Storage, under one prefix. What cannot be written is held in memory and tried again
// with the next write, so the game goes on when storage is full or switched off.

/** @typedef {Record<string, string | null>} Changes Null removes a record. */

export class Store {
  /** @type {Changes} */
  #backlog = {};
  /** @type {Changes} For each record in the backlog, what was stored when it joined. */
  #replacing = {};
  #storage;
  #onOvertaken;
  #prefix;

  /**
   * @param {() => Storage} storage A function, since even naming localStorage can throw.
   * @param {string} prefix
   * @param {(keys: string[]) => void} [onOvertaken] Told of records dropped from the backlog.
   */
  constructor(storage, prefix, onOvertaken) {
    this.#onOvertaken = onOvertaken;
    this.#storage = storage;
    this.#prefix = prefix;
  }

  get isSaved() {
    return Object.keys(this.#backlog).length === 0;
  }

  keys() {
    this.#dropOvertaken(Object.keys(this.#backlog));
    const stored = attempt(() => Object.keys(this.#storage())) ?? [];
    const ours = stored.filter((key) => key.startsWith(this.#prefix));
    return [...ours.map((key) => key.slice(this.#prefix.length)), ...Object.keys(this.#backlog)];
  }

  /** @param {string} key */
  read(key) {
    if (key in this.#backlog) this.#dropOvertaken([key]);
    return key in this.#backlog ? this.#backlog[key] : this.#stored(key);
  }

  /** @param {Changes} changes */
  write(changes) {
    if (this.#apply(changes)) return this.#catchUp(changes);
    // Kept whole: a removal in the backlog may be waiting for a record among these changes.
    Object.assign(this.#backlog, changes);
    for (const key of Object.keys(changes)) this.#replacing[key] = this.#stored(key);
  }

  /**
   * Save all of the changes, or else leave everything as it was.
   * @param {Changes} changes
   */
  writeWhole(changes) {
    const before = Object.keys(changes).map((key) => ({ key, text: this.#stored(key) }));
    if (this.#apply(changes)) {
      this.#catchUp(changes);
      return true;
    }
    // New records go first, to give back the room that they took.
    before.sort((a, b) => Number(a.text !== null) - Number(b.text !== null));
    for (const { key, text } of before) if (this.#stored(key) !== text) this.#set(key, text);
    return false;
  }

  /** @param {Changes} saved These supersede part of the backlog, and may have made room for it. */
  #catchUp(saved) {
    for (const key of Object.keys(saved)) delete this.#backlog[key];
    this.#dropOvertaken(Object.keys(this.#backlog));
    if (this.#apply(this.#backlog)) this.#backlog = {};
  }

  /**
   * What another tab has saved since is the newer, and must not be written over.
   * @param {string[]} keys In the backlog.
   */
  #dropOvertaken(keys) {
    const overtaken = keys.filter((key) => this.#stored(key) !== this.#replacing[key]);
    for (const key of overtaken) delete this.#backlog[key];
    if (overtaken.length) this.#onOvertaken?.(overtaken);
  }

  /**
   * Nothing is removed until every new record is safe, since one of them may be its replacement.
   * @param {Changes} changes
   */
  #apply(changes) {
    const entries = Object.entries(changes);
    const saved = entries.map(([key, text]) => text === null || this.#set(key, text));
    return (
      saved.every(Boolean) && entries.every(([key, text]) => text !== null || this.#set(key, null))
    );
  }

  /** @param {string} key */
  #stored(key) {
    return attempt(() => this.#storage().getItem(this.#prefix + key)) ?? null;
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  #set(key, text) {
    return !!attempt(() => {
      if (text === null) this.#storage().removeItem(this.#prefix + key);
      else this.#storage().setItem(this.#prefix + key, text);
      if (key in this.#backlog) this.#replacing[key] = text;
      return true;
    });
  }
}

/**
 * @template T
 * @param {() => T} use
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
