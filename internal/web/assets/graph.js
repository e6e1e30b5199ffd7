// The picture of the graph, laid out by the server and coloured here.

function graphView(run, graph) {
  return h('div.canvas', picture(run, graph, withoutIndexes(route.path ?? '')));
}

const picture = memo((run, graph, selected) => {
  const {width, height, boxes, edges} = graph.picture, {byNode} = indexOf(run);
  return h('svg.ags-plan', {viewBox: `0 0 ${width} ${height}`, role: 'group', 'aria-label': 'The nodes of the graph'},
    boxes.map(box => boxView(run, box, graph.nodes[box.path], byNode.get(box.path) ?? [], box.path === selected)),
    edges?.map(edge => edgeView(edge, run.edges[`${edge.from} ${edge.to} ${edge.kind}`])),
    boxes.map(box => badges(box, byNode.get(box.path) ?? [])));
});

// standing tells in words how the executions of one node stand.
function standing(executions) {
  if (executions.length < 2) return looksOf(executions[0]?.status ?? 'pending').word;
  return countsOf(executions).map(([status, n]) => `${number(n)} ${looksOf(status).word}`).join(', ');
}

function boxView(run, box, info, executions, selected) {
  const {x, y, w: width, h: height, header} = box, status = countsOf(executions)[0]?.[0] ?? 'pending';
  const label = `${info.title} (${box.path}): ${standing(executions)}`;
  return h('a.node', {
    key: box.path, href: linkTo(run.run_id, box.path), 'data-path': box.path, 'aria-label': label, 'aria-current': selected && 'true',
    class: [box.type, box.tier && `tier-${box.tier}`, header && 'open', looksOf(status).tone, `is-${status}`].filter(Boolean).join(' '),
  },
  h('title', label),
  h('rect.halo', {x: x - 4, y: y - 4, width: width + 8, height: height + 8, rx: 14}),
  h('rect.card', {x, y, width, height, rx: 10}),
  header > 0 && h('rect.body', {x: x + 6, y: y + header, width: width - 12, height: height - header - 6, rx: 6}),
  box.texts.map(line => h('text', {class: line.class, x: line.x, y: line.y}, line.text)));
}

// badges sit on a card's top edge: its status or, for many executions, how many have each.
function badges(box, executions) {
  const counts = countsOf(executions), [only] = executions;
  if (!only || executions.length === 1 && only.status === 'pending') return null;
  const labels = executions.length === 1 ? [[only.status, remarkOn(only)]] : counts.map(([status, n]) => [status, (counts.length === 1 ? 'all ' : '') + number(n)]);
  let right = box.x + box.w - 8;
  return h('g.badges', {key: box.path, 'aria-hidden': 'true'}, labels.toReversed().map(([status, label]) => {
    const {tone, shape} = looksOf(status), text = Math.round(textWidth(label)), width = text + 29;
    right -= width + 3;
    return h('g', {class: tone, transform: `translate(${right + 3} ${box.y - 10})`},
      h('rect', {width, height: 19, rx: 9.5}), h('path', {d: shape, transform: 'translate(7 4) scale(.92)'}), h('text', {x: 21, y: 13.3}, label));
  }));
}

// A tick says that a node succeeded, which leaves its badge room for something else.
function remarkOn(e) {
  if (e.items != null && ['succeeded', 'running'].includes(e.status)) return count(e.items, 'item');
  if (e.status !== 'succeeded') return looksOf(e.status).word;
  if (e.iterations != null) return count(e.iterations, 'iteration');
  return e.attempts > 1 ? count(e.attempts, 'attempt') : duration(Date.parse(e.finished_at) - Date.parse(e.started_at ?? e.finished_at));
}

let ruler;

function textWidth(text) {
  ruler ??= Object.assign(document.createElement('canvas').getContext('2d'), {font: `600 10.5px ${getComputedStyle(document.body).fontFamily}`});
  return ruler.measureText(text).width;
}

function edgeView(edge, taken) {
  const {label_x: x, label_y: y, label_w: width, label_h: height} = edge;
  return h('g.edge', {class: `${edge.kind} ${taken ? 'taken' : taken === false ? 'untaken' : ''}`, 'aria-hidden': 'true'},
    h('path.line', {d: edge.d}), h('path.arrow', {d: edge.arrow}),
    edge.label?.length > 0 && [
      h('rect.label', {x, y, width, height, rx: 4}),
      edge.label.map((line, i) => h('text.caption', {x: x + width / 2, y: y + 14 * (i + 1)}, line)),
    ]);
}

let scale = 1;

function zoomControls() {
  const key = `zoom ${route.run}`;
  const button = (label, name, zoom) => h('button', {type: 'button', 'aria-label': name, onclick: () => choose(key, zoom())}, label);
  return h('div.tabs', {role: 'group', 'aria-label': 'Zoom'},
    button('−', 'Zoom out', () => Math.max(scale / 1.25, 0.05)), button('Fit', 'Fit the whole graph', () => 'fit'), button('+', 'Zoom in', () => Math.min(scale * 1.25, 3)));
}

// fitGraph sizes the picture to its frame, though never unasked below what can be read, and at
// first scrolls to what most needs a look.
function fitGraph() {
  const canvas = document.querySelector('.canvas');
  if (!canvas) return;
  const svg = canvas.firstChild, {width, height} = data.graph.picture, zoom = choices.get(`zoom ${route.run}`), isNew = !svg.hasAttribute('width');
  const across = (canvas.offsetWidth - 24) / width, whole = Math.min(across, (canvas.offsetHeight - 24) / height, 1.1);
  const before = scale, middle = [canvas.scrollLeft + canvas.clientWidth / 2, canvas.scrollTop + canvas.clientHeight / 2];
  scale = zoom === 'fit' ? whole : zoom ?? (whole >= 0.7 ? whole : Math.min(Math.max(across, 0.7), 0.9));
  svg.setAttribute('width', width * scale);
  svg.setAttribute('height', height * scale);
  const centre = (x, y) => canvas.scrollTo(x - canvas.clientWidth / 2, y - canvas.clientHeight / 2);
  if (isNew) {
    const urgent = ['[aria-current]', '.is-awaiting_human', '.is-failed:not(.open)', '.is-running:not(.open)', '.node'];
    const box = urgent.map(selector => svg.querySelector(selector)).find(Boolean).getBBox();
    centre((box.x + box.width / 2) * scale, (box.y + Math.min(box.height / 2, 100)) * scale);
  } else if (scale !== before) {
    centre(...middle.map(at => at * scale / before));
  }
}
