// The screen of one table: it joins the sheet, the grid and the panel.

import { $, Refusal, count, list, number, pause, reportingTo, save, say, showProgress, upload } from "./common.js";
import { createGrid } from "./grid.js";
import { showColumn, startPanel } from "./panel.js";
import { Sheet } from "./sheet.js";

const POLL_MILLISECONDS = { running: 250, idle: 1000 };
const SEARCH_MILLISECONDS = 250; // a search of a long table outlasts a keystroke
const FIRST_ROWS = 80;
const reported = reportingTo("#error");
let sheet, grid;
let chosen; // the id of the column in the panel
let drawn = {}; // what is on the screen, to tell what has changed
let refused; // what was typed in a column of the file, until the user allows it

const column = () => sheet.targets.find(({ id }) => id === chosen) ?? sheet.targets.at(-1);

// Runs one at a time, and once more if it was asked for meanwhile. The next poll reports a failure.
function latest(work) {
  let running, wanted;
  return () => {
    wanted = true;
    running ??= (async () => {
      await null;
      while (wanted) {
        wanted = false;
        if (sheet?.summary) await work(sheet).catch(() => (drawn.revision = null));
      }
      running = null;
    })();
    return running;
  };
}

const loadRows = latest(async (asked) => {
  await asked.load(grid.inSight());
  if (asked === sheet) grid.redraw();
});

const suggest = latest(async (asked) => {
  const before = asked.suggestion;
  if (!column()?.setup.inputs.length || asked.summary.job?.running) asked.suggestion = null;
  else await asked.suggest(column().id, grid.inSight());
  if (asked !== sheet || asked.suggestion === before) return;
  showHint();
  grid.redraw();
});

const listRows = latest(async (asked) => {
  const [order, show, search] = ["#order", "#show", "#search"].map((field) => $(field).value);
  $("#below").hidden = show !== "below";
  const below = Number($("#below").value);
  asked.numbers = await asked.list({ column: column()?.id ?? "", order, show, below, search });
  await asked.load(asked.numbers.slice(0, FIRST_ROWS));
  if (asked !== sheet) return;
  const { length } = asked.numbers;
  say("#range", `${length < asked.summary.rows ? `${number(length)} of ` : ""}${count(asked.summary.rows, "row")}`);
  grid.redraw();
  grid.goTo(column()?.id, asked.numbers[0]);
  suggest();
});

function showHint() {
  const { suggestion, summary: { job } } = sheet;
  $("#suggested").hidden = !suggestion;
  say("#suggested-rule", suggestion?.rule);
  say("#hint", suggestion || job?.running ? "" : hintFor(column(), job));
}

function hintFor(column, job) {
  if (!column) return "Press “New column” to begin.";
  if (job?.cancelled) return "Cancelled. The guesses so far are kept.";
  if (!column.findings) {
    return `Type answers in “${column.name}”. After two, a rule may suggest the rest. Otherwise type a few more and press Fill.`;
  }
  const { good, asked, right, next } = column.findings;
  const doubt = asked ? `In a check on your examples, ${right} of ${asked} came out right.` : "The guesses are unchecked.";
  const start = next.length ? ", starting with “Worth typing next”," : "";
  return `${good ? "Guesses are blue." : doubt} Type over wrong guesses${start} and fill again.`;
}

function show() {
  const { name, sheet: title, sheets, header, encoding, revision, columns, job, warnings, ...rest } = sheet.summary;
  const running = Boolean(job?.running);
  const now = {
    revision, header, encoding, running, error: job?.error, chosen: column()?.id, warnings: warnings.join(),
    columns: JSON.stringify(columns.map(({ id, name, setup }) => [id, name, Boolean(setup)])),
  };
  const before = drawn;
  drawn = now;
  const changed = (...keys) => keys.some((key) => now[key] !== before[key]);
  if (changed("columns")) {
    say("#name", name);
    document.title = `${name} – styleicl`;
    $("#sheets").replaceChildren(...sheets.map((each) => new Option(each, each, false, each === title)));
    $("#sheet-choice").hidden = sheets.length < 2;
    grid.setColumns(columns);
  }
  if (changed("warnings")) list("#warnings", warnings);
  if (changed("header", "encoding")) {
    $("#header-choice").hidden = header === null;
    $("#header").checked = header;
    $("#encoding-choice").hidden = !encoding || (encoding.startsWith("utf-") && !before.encoding);
    $("#table-encoding").value = encoding;
    if ("header" in before) listRows();
  }
  if (changed("error", "running") && now.error) say("#error", now.error);
  showColumn(columns, column());
  showProgress("#running", job);
  showHint();
  $("#undo").disabled = !rest.can_undo;
  $("#redo").disabled = !rest.can_redo;
  $("#fill").ariaDisabled = running || !column();
  $("#fill").textContent = column()?.findings ? "Fill again" : "Fill";
  $("#fill-all").hidden = sheet.targets.length < 2 || running;
  if (changed("revision")) loadRows();
  if (changed("revision", "chosen", "running")) suggest();
  if (before.running && !running && ($("#order").value !== "file" || $("#show").value !== "all")) listRows();
}

// Shows the outcome of a request, unless another table has been opened meanwhile.
const showing = (action) => reported(async (...given) => {
  const asked = sheet;
  say("#error");
  try {
    return await action(...given);
  } catch (error) {
    if (asked === sheet) showColumn(sheet.summary.columns, column(), { again: true });
    throw error;
  } finally {
    if (asked === sheet) show();
  }
});

const edit = showing((made) => sheet.edit(made));
const configure = (id, setup) => edit({ kind: "configure", column: id, setup });

async function reread(reading) {
  if (await edit({ kind: "reread", reading })) return;
  drawn.header = undefined; // it was refused, so the controls go back
  show();
}

function type(cells, beyond = {}) {
  const locked = sheet.summary.columns.filter(({ id, setup }) => id in cells && !setup);
  $("#locked").hidden = !locked.length;
  if (locked.length) {
    refused = { cells, locked };
    const names = locked.map(({ name }) => `“${name}”`).join(", ");
    return say("#locked span", `${names} came with your file, which stays as it is unless you allow changes.`);
  }
  const fixed = Object.entries(cells).some(([id, texts]) =>
    grid.inSight().some((number) => number in texts && sheet.cell(number, id).kind === "fixed"));
  edit({ kind: "type", cells }).then(() => grid.redraw());
  grid.redraw();
  const left = [["row", beyond.rows], ["column", beyond.columns]].filter(([, size]) => size > 0);
  if (fixed) say("#error", "A formula, a merged cell, a total or a repeated heading cannot be typed over.");
  if (left.length) {
    const what = left.map(([noun, size]) => count(size, noun)).join(" and ");
    say("#error", `${what} of what you pasted did not fit in the table.`);
  }
}

const fill = showing(async (columns, predictor) => {
  grid.finishTyping();
  if (sheet.summary.job?.running || !columns.length) return;
  drawn.running = true; // so that its end is seen, even if that comes at once
  await sheet.act("/fill", { columns: columns.map(({ id }) => id), predictor });
  watch(sheet);
});

async function undo(kind) {
  const changed = (await edit({ kind }))?.changed;
  if (changed) grid.goTo(...changed);
}

async function watch(watched) {
  const turn = (watched.turn = Symbol());
  for (;;) {
    await pause(watched.summary.job?.running ? POLL_MILLISECONDS.running : POLL_MILLISECONDS.idle);
    if (watched !== sheet || watched.turn !== turn) return;
    if (document.hidden) continue;
    try {
      await watched.look();
      if (watched === sheet) show();
      say("#away");
    } catch (error) {
      if (watched !== sheet) return;
      say(error instanceof Refusal ? "#error" : "#away", error.message);
    }
  }
}

export function closeTable() {
  grid?.finishTyping();
  sheet = null;
  say("#away");
}

export async function openTable(key, title) {
  const opened = (sheet = new Sheet(key, title));
  $("#work").className = "loading";
  $("#locked").hidden = true;
  await opened.look();
  if (opened !== sheet) return;
  grid ??= startGrid();
  grid.forgetWidths();
  [chosen, drawn] = [sheet.targets[0]?.id, {}];
  [$("#order").value, $("#show").value, $("#search").value] = ["file", "all", ""];
  await listRows();
  if (opened !== sheet) return;
  show();
  $("#work").className = "";
  const empty = sheet.numbers.slice(0, FIRST_ROWS).find((each) => sheet.cell(each, chosen).kind === "empty");
  grid.goTo(chosen, empty ?? sheet.numbers[0]);
  grid.focus();
  watch(opened);
}

function startGrid() {
  return createGrid({
    get numbers() {
      return sheet?.numbers ?? [];
    },
    cell: (...place) => sheet.cell(...place),
    texts: (...range) => sheet.texts(...range),
    context(row) {
      const read = sheet.summary.columns.filter(({ id }) => column()?.setup.inputs.includes(id));
      const cells = read.map(({ id, name }) => `${name}: ${sheet.cell(row, id).text.slice(0, 300)}`);
      return [`Row ${row}`, ...cells].join(" · ");
    },
    attempt: reported((promise) => promise),
    accept: () => fill([column()], "rule"),
    type,
    undo,
    moved({ id, setup }) {
      if (setup) $("#locked").hidden = true;
      if (!setup || id === chosen || !drawn.columns) return;
      chosen = id;
      show();
    },
    scrolled() {
      if (!sheet?.summary || grid.inSight().every(sheet.has)) return;
      loadRows();
      if (sheet.suggestion || !column()?.findings) suggest();
    },
  });
}

async function choose(id) {
  if (!sheet.targets.some((target) => target.id === id)) await configure(id, {});
  chosen = id;
  show();
  grid.goTo(id);
}

export function startTable({ models }) {
  let searching;
  startPanel(models, (setup) => configure(column().id, setup));
  $("#column").onchange = ({ target: { value } }) => {
    $("#locked").hidden = true;
    if (sheet.targets.some(({ id }) => id === value)) choose(value);
    else if (value) type({ [value]: {} }); // which asks first
  };
  $("#add-column").onclick = async () => {
    await choose(`new-${crypto.randomUUID()}`);
    if ($("#add-column") === document.activeElement) $("#column-name").select();
  };
  $("#column-name").onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    grid.focus();
  };
  $("#remove").onclick = () => edit({ kind: "remove", column: column().id });
  $("#allow").onclick = async () => {
    const { cells, locked } = refused;
    for (const { id } of locked) await choose(id);
    $("#locked").hidden = true;
    if (Object.values(cells).some((texts) => Object.keys(texts).length)) type(cells);
    grid.focus();
  };
  $("#header").onchange = ({ target }) => reread({ header: target.checked });
  $("#table-encoding").onchange = ({ target }) => reread({ encoding: target.value });
  $("#sheets").onchange = ({ target }) =>
    (location.hash = `#/tables/${sheet.key}/${encodeURIComponent(target.value)}`);
  $("#undo").onclick = () => undo("undo");
  $("#redo").onclick = () => undo("redo");
  $("#order").onchange = $("#show").onchange = $("#below").onchange = listRows;
  $("#search").oninput = () => {
    clearTimeout(searching);
    searching = setTimeout(listRows, SEARCH_MILLISECONDS);
  };
  $("#fill").onclick = () => fill(column() ? [column()] : [], "auto");
  $("#fill-all").onclick = () => fill(sheet.targets, "auto");
  $("#accept").onclick = () => fill([column()], "rule").then(grid.focus);
  $("#cancel").onclick = showing(() => sheet.act("/cancel").then(() => $("#fill").focus()));
  $("#add-reference").onclick = () => $("#reference").click();
  $("#drop-reference").onclick = () => configure(column().id, { reference: null });
  $("#reference").onchange = showing(async ({ target }) => {
    const [asked, { id }, [file]] = [sheet, column(), target.files];
    const reference = await upload(`tables/${sheet.key}/references`, file).finally(() => (target.value = ""));
    await asked.edit({ kind: "configure", column: id, setup: { reference } });
  });
  $("#save-rule").onclick = showing(async () => {
    const [{ id, name }, { value, dataset }] = [column(), $("#format").selectedOptions[0]];
    await save(await sheet.file(`/rules/${id}/${value}`), `${name}.${dataset.suffix}`);
  });
  $("#download").onclick = showing(async () => {
    const name = sheet.summary.name.replace(/(-filled)?(\.[^.]*)?$/, "-filled$2");
    await save(await sheet.file("/file"), name);
    await sheet.look();
  });
}
