"use strict";
const byId = (id) => document.getElementById(id);
const canvas = byId("canvas"), chosen = byId("chosen"), svg = canvas.querySelector("svg");
const {width, height} = svg.viewBox.baseVal;
let scale = 1;

// zoom keeps the point under x, y where it is.
function zoom(to, x, y) {
  const view = canvas.getBoundingClientRect(), before = svg.getBoundingClientRect();
  x ??= view.left + view.width / 2;
  y ??= view.top + view.height / 2;
  scale = Math.min(Math.max(to, Math.min(fitted(), 0.2)), 3);
  svg.setAttribute("width", width * scale);
  svg.setAttribute("height", height * scale);
  const after = svg.getBoundingClientRect();
  canvas.scrollBy(after.left + (x - before.left) * after.width / before.width - x, after.top + (y - before.top) * after.height / before.height - y);
  byId("actual").textContent = Math.round(scale * 100) + "%";
}
const fittedWidth = () => Math.min((canvas.clientWidth - 26) / width, 1);
const fitted = () => Math.min(fittedWidth(), (canvas.clientHeight - 58) / height);

byId("in").onclick = () => zoom(scale * 1.25);
byId("out").onclick = () => zoom(scale / 1.25);
byId("actual").onclick = () => zoom(1);
byId("fit").onclick = () => zoom(fitted());
canvas.addEventListener("wheel", (event) => {
  if (event.ctrlKey || event.metaKey) {
    event.preventDefault();
    zoom(scale * Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 120), event.clientX, event.clientY);
  }
}, {passive: false});

// A shared fragment's nodes are described once, at their first use.
const described = (node) => node.dataset.firstUse ?? node.dataset.path;

function choose(path, clicked) {
  const entry = byId("node-" + path);
  let first;
  for (const node of svg.querySelectorAll(".node")) {
    if (node.classList.toggle("chosen", described(node) === path)) first ??= node;
  }
  chosen.hidden = !entry;
  if (entry) {
    const [summary, facts] = entry.cloneNode(true).children;
    chosen.lastElementChild.replaceChildren(...summary.childNodes, facts);
    const place = clicked ? "nearest" : "center";
    (clicked ?? first)?.querySelector(".title, .id").scrollIntoView({block: place, inline: place});
  }
}

let dragged = 0;
canvas.onpointerdown = () => { dragged = 0; };
canvas.onpointermove = (event) => {
  if (event.buttons === 1 && event.pointerType === "mouse") {
    dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
    canvas.scrollBy(-event.movementX, -event.movementY);
  }
};
canvas.onclick = (event) => {
  const node = event.target.closest(".node");
  if (dragged < 5) choose(node && described(node), node);
};
document.querySelector("aside").onclick = (event) => {
  const link = event.target.closest("a");
  if (link) {
    event.preventDefault();
    choose(link.textContent);
  }
};
byId("close").onclick = () => choose(null);
document.onkeydown = (event) => { if (event.key === "Escape") choose(null); };

// Start with all of the graph if it can be read so, and otherwise with its top.
zoom(fitted() >= 0.7 ? fitted() : Math.max(Math.min(fittedWidth(), 0.9), 0.5));
canvas.scrollTo((canvas.scrollWidth - canvas.clientWidth) / 2, 0);
if (location.hash.startsWith("#node-")) choose(location.hash.slice("#node-".length));
