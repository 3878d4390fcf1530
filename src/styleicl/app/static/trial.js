// Asking the models about typed examples. The form is kept in the browser's storage.

import { $, element, list, pause, post, reportingTo, say, showProgress } from "./common.js";

const POLL_MILLISECONDS = 200;
const STORED = `trial ${location.pathname}`;
const FIELDS = {
  instruction: "#trial-instruction", query: "#query", expected: "#expected", style: "#style",
  model: "#trial-model",
};
const EMPTY = { examples: [["", ""], ["", ""], ["", ""], ["", ""]], instruction: "", query: "", expected: "" };
const SAMPLES = {
  authors: {
    examples: [
      ["Emma", "Jane Austen"], ["Hamlet", "William Shakespeare"], ["Animal Farm", "George Orwell"],
      ["Ulysses", "James Joyce"], ["Frankenstein", "Mary Shelley"], ["Moby-Dick", "Herman Melville"],
      ["War and Peace", "Leo Tolstoy"], ["Mrs Dalloway", "Virginia Woolf"], ["Dracula", "Bram Stoker"],
    ],
    instruction: "Name the author.", query: "Oliver Twist", expected: "Charles Dickens",
    style: "after-each-token",
  },
  labels: {
    examples: [
      ["I loved it", "good"], ["A waste of money", "bad"], ["Works perfectly", "good"],
      ["It broke in a day", "bad"], ["Never again", "bad"], ["Better than I hoped", "good"],
      ["Slow and noisy", "bad"], ["A joy to use", "good"], ["Highly recommended", "good"],
    ],
    instruction: "", query: "Truly awful", expected: "bad", style: "replaced",
  },
};
const reported = reportingTo("#trial-error");
let seed = 0;
let sentences, asking;
let leftOfSample = {}; // the sample's fields that the user has not touched

function addExample(pair = ["", ""]) {
  const place = $("#examples").children.length + 1;
  const fields = ["Input", "Output"].map((side, at) =>
    element("input", { value: pair[at], ariaLabel: `${side} ${place}` }));
  $("#examples").append(element("div", { className: "pair" }, ...fields));
  return fields[0];
}

function fillForm(trial, sample) {
  $("#examples").replaceChildren();
  trial.examples.forEach((pair) => addExample(pair));
  for (const [name, selector] of Object.entries(FIELDS)) $(selector).value = trial[name] ?? $(selector).value;
  for (const choice of [$("#style"), $("#trial-model")]) choice.selectedIndex = Math.max(0, choice.selectedIndex);
  leftOfSample = sample ? { instruction: true, expected: true } : (trial.leftOfSample ?? {});
  changed();
}

function form() {
  const examples = [...$("#examples").children].map((row) => [...row.children].map((f) => f.value));
  const trial = { examples, seed, leftOfSample };
  for (const [name, selector] of Object.entries(FIELDS)) trial[name] = $(selector).value;
  return trial;
}

// The marks were for the form as it was, and the sample's instruction and answer for the sample.
function changed({ target } = {}) {
  const stale = target === $("#query") ? "expected" : $("#examples").contains(target ?? null) && "instruction";
  if (leftOfSample[stale]) $(FIELDS[stale]).value = "";
  for (const name of Object.keys(leftOfSample)) {
    if (name === stale || target === $(FIELDS[name])) delete leftOfSample[name];
  }
  cancel();
  $("#outcome").hidden = true;
  $("#trial-note").hidden = false;
  say("#trial-error");
  say("#sentence", sentences[$("#style").value]);
  localStorage.setItem(STORED, JSON.stringify(form()));
}

// Symbols are numbers, so they need no escaping.
function highlighted(text, symbols) {
  const parts = symbols.length ? text.split(new RegExp(`(${symbols.join("|")})`)) : [text];
  return parts.map((part, at) => (at % 2 ? element("mark", {}, part) : part));
}

const card = (className, title, ...rest) => element("section", { className }, element("h3", {}, title), ...rest);
const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, ...[cell].flat())));
const MARKS = { true: ["good", "✓ Right"], false: ["doubtful", "✗ Wrong"], null: ["", ""] };

function show({ models, beside_base, queries, luck, warnings }) {
  const titles = models.map((name, at) => (at && beside_base ? `Its base, ${name}` : name));
  const [{ answers, expected, symbols }] = queries;
  const short = models.map((name, at) => (at && beside_base ? "Its base" : name));
  const several = queries.length > 1;
  $("#answers").replaceChildren(...answers.map(({ answer, correct }, at) => {
    const right = queries.filter((query) => query.answers[at].correct).length;
    const [kind, verdict] = several ? MARKS.null : MARKS[correct];
    const shown = several ? [`${right} of ${queries.length} right`] : highlighted(answer, symbols);
    return card(kind, titles[at], element("pre", {}, ...shown), element("p", {}, verdict));
  }));
  $("#queries").hidden = !several;
  $("#queries").replaceChildren(row("th", ["Query", "Right answer", ...short]), ...queries.map((query) =>
    row("td", [query.input, highlighted(query.expected ?? "", query.symbols), ...query.answers.map(
      ({ answer, correct }) => element("span", { className: correct ? "right" : "wrong" },
        correct ? "✓ " : "✗ ", ...highlighted(answer, query.symbols)))])));
  const often = luck < 0.01 ? "under 1%" : `${Math.round(luck * 100)}%`;
  say("#luck", luck === null ? "" : `Two equally good models would differ this much ${often} of the time, `
    + `so this ${luck < 0.05 ? "is more than luck" : "may be luck"} (a sign test, with each row counted once).`);
  const shared = answers.every(({ prompt }) => prompt === answers[0].prompt);
  const which = several ? "The first prompt" : "The prompt";
  $("#prompts").replaceChildren(...answers.slice(0, shared ? 1 : 2).map(({ prompt }, at) =>
    card("", shared ? which : `${which} for ${models[at]}`, element("pre", {}, ...highlighted(prompt, symbols)))));
  $("#wanted").hidden = several || expected === null;
  $("#wanted code").replaceChildren(...highlighted(expected ?? "", symbols));
  $("#symbols").hidden = !symbols.length;
  $("#alone").hidden = answers.length > 1;
  list("#trial-warnings", warnings);
  $("#outcome").hidden = false;
  $("#answers").scrollIntoView({ block: "nearest" });
}

function cancel() {
  asking?.then(({ key }) => post(`trials/${key}`, { cancel: true })).catch(() => {});
  asking = null;
  showProgress("#trial-running");
}

const ask = reported(async (queries) => {
  changed();
  $("#trial-note").hidden = true;
  const mine = (asking = post("trials", { ...form(), queries }));
  try {
    const { key } = await mine;
    for (let first = true; ; first = false) {
      const { job, outcome } = await post(`trials/${key}`);
      if (asking !== mine) return;
      showProgress("#trial-running", job);
      if (job.error) throw new Error(job.error);
      if (!job.running) return job.cancelled || show(outcome);
      if (first) $("#trial-running").scrollIntoView({ block: "nearest" });
      await pause(POLL_MILLISECONDS);
    }
  } finally {
    if (asking === mine) cancel();
  }
});

export function startTrial({ styles, models }) {
  sentences = Object.fromEntries(styles.map(({ name, sentence }) => [name, sentence]));
  const group = (label, probe) => element("optgroup", { label },
    ...styles.filter((style) => style.probe === probe).map(({ name }) => new Option(name)));
  $("#style").append(group("Probes, to test on", true), group("Other styles, to train on", false));
  $("#trial-model").append(...models.map((name, at) => new Option(name, at ? name : "")));
  const stored = JSON.parse(localStorage.getItem(STORED));
  fillForm(stored ?? SAMPLES.authors, !stored);
  $("#asking").oninput = changed;
  $("#add").onclick = () => addExample().focus();
  $("#clear").onclick = () => fillForm(EMPTY);
  $("#authors").onclick = () => fillForm(SAMPLES.authors, true);
  $("#with-labels").onclick = () => fillForm(SAMPLES.labels, true);
  $("#asking").onsubmit = (event) => {
    event.preventDefault();
    ask(1);
  };
  $("#ask-ten").onclick = () => ask(10);
  $("#redraw").onclick = () => {
    seed += 1;
    ask(1);
  };
  $("#trial-cancel").onclick = () => {
    changed();
    $("#ask").focus();
  };
}
