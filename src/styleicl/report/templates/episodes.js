// Text reaches the page only through textContent, so a prediction is never markup.
const { episodes, misses } = JSON.parse(document.getElementById("data").textContent);
const filters = document.getElementById("filters");
const more = document.getElementById("more");
const PAGE = 12;
let shown = PAGE;

function hasOutcome(episode, outcome) {
  const errors = episode.answers.filter(Boolean).map(([, error]) => error);
  if (outcome === "split") return errors.includes(null) && errors.some(Boolean);
  if (outcome === "right") return !errors.some(Boolean);
  return errors.includes(outcome);
}

function matches(episode) {
  const { probe, shots, outcome, text } = Object.fromEntries(new FormData(filters));
  const answers = episode.answers.map((answer) => answer?.[0]);
  const words = [episode.task, episode.prompt, episode.expected, ...answers].join("\n");
  return (
    (!probe || episode.probe === probe) &&
    (!shots || episode.shots === Number(shots)) &&
    (!outcome || hasOutcome(episode, outcome)) &&
    words.toLowerCase().includes(text.toLowerCase())
  );
}

function addCell(row, text, caption = "", className = "") {
  const cell = Object.assign(row.insertCell(), { textContent: text, className });
  cell.append(Object.assign(document.createElement("small"), { textContent: caption }));
}

function draw() {
  const found = episodes.filter(matches);
  const body = document.getElementById("episodes");
  body.replaceChildren();
  for (const episode of found.slice(0, shown)) {
    const row = body.insertRow();
    addCell(row, episode.prompt, `${episode.task} · ${episode.probe}`);
    addCell(row, episode.expected);
    for (const answer of episode.answers) {
      if (!answer) addCell(row, "", "not asked");
      else if (answer[1]) addCell(row, answer[0], misses[answer[1]], "wrong");
      else addCell(row, answer[0], "right", "right");
    }
  }
  document.getElementById("matches").textContent = `${found.length} episodes`;
  more.hidden = found.length <= shown;
}

for (const name of ["probe", "shots"]) {
  const values = [...new Set(episodes.map((episode) => episode[name]))].sort();
  filters.elements[name].append(...values.map((value) => new Option(value)));
}
filters.addEventListener("input", () => { shown = PAGE; draw(); });
filters.addEventListener("submit", (event) => event.preventDefault());
more.addEventListener("click", () => { shown += 4 * PAGE; draw(); });
draw();
