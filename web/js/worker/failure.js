/** Why the engine cannot start, as one of the page's messages and the values to put in it. */
export class Failure extends Error {
  /**
   * @param {import("../messages").PageWord} word
   * @param {Record<string, string | number>} [values]
   */
  constructor(word, values = {}) {
    super(word);
    this.word = word;
    this.values = values;
  }
}
