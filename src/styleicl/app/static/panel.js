// The side panel: how the chosen column is filled, and what the last fill found.

import { $, count, element, list, number, say } from "./common.js";

const FIELDS = {
  name: ["#column-name", (text) => text, (value) => value],
  instruction: ["#instruction", (text) => text, (value) => value],
  labels: [
    "#labels",
    (text) => text.split("\n").map((label) => label.trim()).filter(Boolean),
    (value) => value.join("\n"),
  ],
  min_confidence: ["#least", (text) => Math.max(0, Math.min(1, Number(text))), (value) => value || ""],
  model: ["#model", (text) => text, (value) => value],
};
let shown = "";

// Calls `change` with the part of the setup that the user has changed.
export function startPanel(models, change) {
  $("#model").append(...models.map((name, at) => new Option(name, at ? name : "")));
  for (const [name, [selector, read]] of Object.entries(FIELDS)) {
    $(selector).onchange = ({ target }) => change({ [name]: read(target.value) });
  }
  $("#untick").onclick = () => change({ inputs: [] });
  $("#inputs").onchange = () =>
    change({ inputs: [...document.querySelectorAll("#inputs :checked")].map((box) => box.value) });
}

export function showColumn(columns, column, { again = false } = {}) {
  const now = JSON.stringify([columns, column?.id]);
  if (now === shown && !again) return;
  const other = JSON.parse(shown || "[]")[1] !== column?.id;
  shown = now;
  const option = ({ id, name }) => new Option(name, id, false, id === column?.id);
  const locked = columns.filter(({ setup }) => !setup).map(option);
  $("#column").replaceChildren(
    ...(column ? [] : [new Option("None yet", "")]),
    ...columns.filter(({ setup }) => setup).map(option),
    element("optgroup", { label: "Change a column of the file" }, ...locked),
  );
  $("#setup").hidden = !column;
  showFindings(column?.findings);
  if (!column) return;
  $("#naming").hidden = !column.new;
  $("#remove").textContent = column.new ? "Remove" : "Restore the file’s column";
  $("#remove").title = column.new ? "Remove this column" : "Put this column back as the file has it";
  for (const [name, [selector, , write]] of Object.entries(FIELDS)) {
    // What is being typed in a field stays.
    if (other || again || $(selector) !== document.activeElement) $(selector).value = write(column.setup[name]);
  }
  say("#drop-reference", column.setup.reference ? `Remove ${column.setup.reference[1]}` : "");
  if ($("#model").selectedIndex < 0) $("#model").selectedIndex = 0;
  $("#untick").hidden = columns.length < 7;
  const focused = $("#inputs :focus")?.value;
  $("#inputs").replaceChildren(...columns.filter(({ id }) => id !== column.id).map(({ id, name }) => {
    const checked = column.setup.inputs.includes(id);
    return element("label", {}, element("input", { type: "checkbox", value: id, checked }), name);
  }));
  [...document.querySelectorAll("#inputs input")].find(({ value }) => value === focused)?.focus();
}

function showFindings(findings) {
  $("#findings").hidden = !findings;
  $("#show [value=next]").disabled = !findings?.next.length;
  if (!findings) return;
  const { filled, empty, rule, predictor, asked, right, interval, good, missed, warnings } = findings;
  $("#findings").className = good ? "good" : "doubtful";
  const rest = empty ? `, and left ${number(empty)} empty` : "";
  say("#filled", `Filled ${count(filled, "row")}${rest}.`);
  say("#rule", rule ?? "");
  for (const option of $("#format").options) option.disabled = !rule && option.index > 0;
  if (!rule) $("#format").selectedIndex = 0;
  say("#save-rule", rule ? "Save the rule" : "Save");
  const [low, high] = interval.map(Math.round);
  say("#check", !asked ? "There are too few examples for a check. Type a few more, or read every row."
    : `Using ${predictor}. With your examples hidden in turn, ${right} of ${asked} came out right, `
      + `so expect ${low}–${high}% of the rows to be right (a 95% interval).`);
  say("#advice", good || !asked ? "" : "That is not good enough to use unread. Correct the least sure "
    + "rows and fill again, set a “Least confidence”, or choose a larger “Model”.");
  const misses = missed.map(({ input, expected, output }) =>
    `“${input}” is “${expected}”, ${output === null ? "and got no answer" : `not “${output}”`}.`);
  list("#remarks", [...misses, ...warnings]);
}
