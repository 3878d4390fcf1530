// What the browser knows of the open sheet, kept in step with the server and so with other tabs.

import { get, post, request } from "./common.js";
import { allSent, send, unsent } from "./outbox.js";

const LOADING = { text: "", kind: "loading" };

export class Sheet {
  summary = null;
  numbers = []; // of the rows that are listed, in their order
  suggestion = null;
  #rows = {};
  #edits = 0;

  constructor(key, title) {
    const query = new URLSearchParams({ sheet: title });
    this.key = key;
    this.path = (part = "") => `tables/${encodeURIComponent(key)}${part}?${query}`;
  }

  get targets() {
    return this.summary.columns.filter((column) => column.setup);
  }

  has = (number) => number in this.#rows;

  cell(number, id) {
    const typed = unsent(this.path("/edits")).findLast((edit) => edit.cells?.[id]?.[number] !== undefined);
    if (typed) return { text: typed.cells[id][number], kind: "typed" };
    if (!this.#rows[number]?.[id]) return LOADING;
    const [text, kind, confidence] = this.#rows[number][id];
    const suggested = kind === "empty" && this.suggestion?.column === id && this.suggestion.cells[number];
    return suggested ? { text: suggested, kind: "suggestion" } : { text, kind, confidence };
  }

  // Replies can overtake one another.
  #take(summary) {
    if (!(summary.revision < this.summary?.revision)) this.summary = summary;
    return summary;
  }

  async look() {
    return this.#take(await get(this.path()));
  }

  async edit(edit) {
    const summary = await send(this.path("/edits"), edit);
    this.#edits += 1;
    for (const [id, cells] of Object.entries(edit.cells ?? {})) {
      for (const [number, row] of Object.entries(this.#rows)) {
        if (number in cells) row[id] = [cells[number], cells[number].trim() ? "typed" : "empty"];
      }
    }
    return this.#take(summary);
  }

  async act(part, body) {
    await allSent();
    return this.#take(await post(this.path(part), body));
  }

  async file(part) {
    await allSent();
    return request(this.path(part));
  }

  async list(view) {
    return post(this.path("/order"), view);
  }

  // Rows that were read before an edit arrived would hide it.
  async load(numbers) {
    const edits = this.#edits;
    const rows = await post(this.path("/rows"), { numbers });
    if (edits === this.#edits) this.#rows = rows;
    else await this.load(numbers);
  }

  async suggest(column, numbers) {
    const found = await post(this.path("/suggestions"), { column, numbers });
    this.suggestion = found && { ...found, column };
  }

  async texts(numbers, ids) {
    await allSent();
    const rows = await post(this.path("/rows"), { numbers, whole: true });
    const text = ([value, kind]) => (kind === "dropped" ? "" : value);
    return numbers.map((number) => ids.map((id) => text(rows[number][id])));
  }
}
