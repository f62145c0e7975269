// Terms reach the page through textContent alone, so none can become markup.
const { columns, data } = JSON.parse(document.getElementById("data").textContent);
const PAGE = 15;
const byId = (id) => document.getElementById(id);
const field = (row, name) => row[columns.indexOf(name)] ?? row[1];
const isNumber = (column) => typeof data[0][column] === "number";
let shown = data, start = 0;

function add(parent, tag, className = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

function drawInterval(cell, row) {
  const track = add(cell, "div", "track"), kind = row[1] < 0 ? "negative" : "positive";
  const [low, high] = [field(row, "low"), field(row, "high")];
  Object.assign(add(track, "i", kind).style, { left: `${50 * (low + 1)}%`, width: `${50 * (high - low)}%` });
  add(track, "b", kind).style.left = `${50 * (row[1] + 1)}%`;
}

function draw() {
  const body = byId("table").tBodies[0], end = Math.min(start + PAGE, shown.length);
  body.replaceChildren();
  for (const row of shown.slice(start, end)) {
    const line = add(body, "tr");
    row.forEach((value, column) => {
      const number = () => columns[column] === "count" ? value.toLocaleString("en") : value.toFixed(3);
      add(line, "td", isNumber(column) ? "number" : "", isNumber(column) ? number() : value);
    });
    drawInterval(add(line, "td"), row);
  }
  byId("status").textContent = end ? `${start + 1}–${end} of ${shown.length.toLocaleString("en")}` : "No term matches";
  byId("previous").disabled = start === 0;
  byId("next").disabled = end === shown.length;
}

function search() {
  const query = byId("search").value.trim().toLowerCase();
  const matches = data.filter((row) => row[0].toLowerCase().includes(query));
  const exact = (row) => row[0].toLowerCase() === query;
  [shown, start] = [[...matches.filter(exact), ...matches.filter((row) => !exact(row))], 0];
  draw();
}

const headings = byId("table").tHead.rows[0];
columns.forEach((name, column) => {
  const heading = add(headings, "th", isNumber(column) ? "number" : "");
  add(heading, "button", "", name);
  heading.onclick = () => {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of headings.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    data.sort((a, b) => sign * ((a[column] > b[column]) - (a[column] < b[column])));
    search();
  };
});
add(headings, "th");
byId("search").oninput = search;
byId("previous").onclick = () => { start -= PAGE; draw(); };
byId("next").onclick = () => { start += PAGE; draw(); };
draw();
