// Users' text enters the page only as text nodes and values, never as markup.

export const $ = (selector) => document.querySelector(selector);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Text that has not changed is left alone, or a screen reader would read it out again.
export function say(selector, text = "") {
  if ($(selector).textContent !== text) $(selector).textContent = text;
  $(selector).hidden = !text;
}

export function list(selector, texts) {
  $(selector).replaceChildren(...texts.map((text) => element("li", {}, text)));
}

export const number = (value) => value.toLocaleString("en");
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// The server has read the request and said no, so sending it again would not help.
export class Refusal extends Error {}

export async function request(path, init) {
  const response = await fetch(`api/${path}`, init).catch(() => {
    throw new Error("styleicl does not answer. Start it again in the terminal: styleicl app");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  const Failure = [400, 422].includes(response.status) ? Refusal : Error;
  throw new Failure(error ?? `styleicl refused the request (${response.status}). Reload the page.`);
}

export const get = async (path) => (await request(path)).json();

export async function post(path, body = {}) {
  const headers = { "Content-Type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

export const options = await get("options");

export async function upload(path, file, query = {}) {
  const { name, size } = file;
  if (size > options.limit * 1e6) {
    throw new Error(`${name} is over ${options.limit} MB. Use \`styleicl fill\` for it.`);
  }
  say("#reading", `Reading ${name}…`);
  try {
    const address = `${path}?${new URLSearchParams({ name, ...query })}`;
    return await (await request(address, { method: "POST", body: file })).json();
  } finally {
    say("#reading");
  }
}

export async function save(response, name) {
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Wraps an event's handler, so that its failure is shown in the element named.
export const reportingTo = (selector) => (action) => async (...given) => {
  try {
    return await action(...given);
  } catch (error) {
    say(selector, error.message);
    $(selector).scrollIntoView({ block: "nearest" });
  }
};

// Fills a box that holds a progress bar and a paragraph.
export function showProgress(selector, job) {
  $(selector).hidden = !job?.running;
  if (!job?.running) return;
  const { stage, done, total, seconds_left: left } = job;
  const inBytes = stage.startsWith("Downloading");
  const amount = (value) => (inBytes ? `${number(Math.round(value / 1e6))} MB` : number(value));
  const counted = total ? `: ${amount(done)} of ${amount(total)}` : done ? `: ${amount(done)}` : "…";
  const time = left > 90 ? count(Math.round(left / 60), "minute") : count(Math.ceil(left), "second");
  say(`${selector} p`, `${stage}${counted}${left ? `, about ${time} left` : ""}`);
  if (total) $(`${selector} progress`).value = done / total;
  else $(`${selector} progress`).removeAttribute("value");
}
