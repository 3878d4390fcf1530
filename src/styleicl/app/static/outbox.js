// Edits on their way to the server, in order. They wait in the browser's storage, so they outlive
// a closed tab and a stopped server. Each has an id, by which the server makes it only once.

import { Refusal, pause, post, say } from "./common.js";

const PREFIX = `unsent ${location.pathname} `;
const RETRY_MILLISECONDS = 1000;
const waiting = [];
let last = Promise.resolve();
let time = 0;

export const unsent = (path) => waiting.filter((it) => it.path === path).map((it) => it.edit);
export const allSent = () => last;

// Resolves with the server's reply, however long it is away, and rejects only if it refuses.
export function send(path, edit) {
  time = Math.max(Date.now(), time + 1);
  const step = { path, edit, id: `${time}-${crypto.randomUUID()}` };
  try {
    localStorage.setItem(PREFIX + step.id, JSON.stringify(step));
  } catch {
    step.onlyInMemory = true; // a paste can be larger than the storage
  }
  return enqueue(step);
}

function enqueue(step) {
  waiting.push(step);
  const delivered = last.then(() => deliver(step)).finally(() => {
    waiting.shift();
    localStorage.removeItem(PREFIX + step.id);
    say("#unsent");
  });
  last = delivered.catch(() => {});
  return delivered;
}

async function deliver({ path, id, edit }) {
  for (;;) {
    try {
      return await post(path, { id, edit });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      say("#unsent", `${error.message}\nThis browser keeps what you type, and sends it later.`);
      await pause(RETRY_MILLISECONDS);
    }
  }
}

for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).sort()) {
  enqueue(JSON.parse(localStorage[key])).catch((error) => say("#error", error.message));
}
addEventListener("beforeunload", (event) => {
  if (waiting.some((step) => step.onlyInMemory)) event.preventDefault();
});
