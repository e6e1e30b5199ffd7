// The timeline: a row for each node of the graph, with a bar for each of its executions.

const axisWidth = 1000, rowHeight = 16;

// axisOf maps times to places. A long pause is drawn short, so that a week's wait for an answer leaves room for the work.
function axisOf(run) {
  const start = Date.parse(run.started_at), end = nowOf(run);
  const pauses = (run.pauses ?? []).map(pause => pause.map(Date.parse));
  const worked = Math.max(end - start - pauses.reduce((sum, [from, to]) => sum + to - from, 0), 1);
  const longest = worked * Math.min(0.04, 0.3 / pauses.length), cuts = pauses.filter(([from, to]) => to - from > longest);
  const squeezed = at => cuts.reduce((sum, [from, to]) => sum - Math.min(Math.max((at - from) / (to - from), 0), 1) * (to - from - longest), at - start);
  const length = Math.max(squeezed(end), 1), place = at => squeezed(at) / length * axisWidth;
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500, ...[1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600].map(s => s * 1000)]
    .find(ms => worked / ms <= 6) ?? Math.ceil(worked / 6 / 864e5) * 864e5;
  const ticks = [];
  for (let ms = 0; ms < worked * 0.93; ms += step) {
    ticks.push({ms, x: place(pauses.reduce((at, [from, to]) => at > from ? at + to - from : at, start + ms))});
  }
  return {end, place, ticks, cuts};
}

function timelineView(run, graph) {
  const axis = axisOf(run), {byNode} = indexOf(run), key = `timeline ${run.run_id}`;
  const all = graph.picture.boxes.map(box => {
    const executions = byNode.get(box.path) ?? [];
    return {box, executions, status: countsOf(executions)[0]?.[0] ?? 'pending', title: graph.nodes[box.path].title};
  });
  const [matching, filters] = filtered(key, all, 'nodes', row => `${row.box.path} ${row.title}`);
  const [rows, pager] = paged(`${key} page`, matching, 100);
  const grid = axis.ticks.map(tick => `M${tick.x} -99v999`).join('');
  const cuts = axis.cuts.map(([from, to]) => `M${axis.place(from)} -99H${axis.place(to)}v999H${axis.place(from)}z`).join('');
  return h('div.timeline',
    filters,
    h('div.row.axis', {'aria-hidden': 'true'}, h('span'),
      h('div.ticks', axis.ticks.map(tick => h('span', {'--at': `${tick.x / axisWidth * 100}%`}, tick.ms ? duration(tick.ms).replace(/\.0| 0 \w+$/, '') : '0'))), h('span')),
    rows.map(row => timelineRow(run, row, axis, [h('path.cut', {d: cuts}), h('path.grid', {d: grid})])),
    pager,
    axis.cuts.length > 0 && h('p.muted', `Shaded: ${duration(axis.cuts.reduce((sum, [from, to]) => sum + to - from, 0))} in which the run was stopped. It is drawn short, and the axis leaves it out.`));
}

function timelineRow(run, {box, executions, status, title}, axis, backdrop) {
  const started = executions.filter(e => e.started_at), lanes = Math.min(Math.max(started.length, 1), 8), height = rowHeight + (lanes - 1) * 8;
  const lane = height / Math.max(started.length, 1), thickness = Math.max(lane - (started.length > 1 ? 1.5 : 0), 1.5);
  const bar = (e, i) => {
    const from = Math.min(axis.place(Date.parse(e.started_at)), axisWidth - 4), to = axis.place(Date.parse(e.finished_at) || axis.end);
    return `M${from.toFixed(1)} ${(i * lane).toFixed(1)}h${Math.max(to - from, 4).toFixed(1)}v${thickness}H${from.toFixed(1)}z`;
  };
  const bars = Map.groupBy(started.map((e, i) => [e.status, bar(e, i)]), ([status]) => status);
  return h('a.row', {
    key: box.path, href: linkTo(run.run_id, box.path), 'data-path': box.path, 'aria-current': box.path === withoutIndexes(route.path ?? '') && 'true',
    title: `${title}: ${standing(executions)}`, '--depth': box.path.split('.').length - 1, '--height': `${height + 14}px`,
  },
  h('span.label', h('span', {class: looksOf(status).tone}, icon(status)), h('span.name', box.id), h('span.unseen', standing(executions))),
  h('svg.bars', {viewBox: `0 -7 ${axisWidth} ${height + 14}`, preserveAspectRatio: 'none', 'aria-hidden': 'true'}, backdrop,
    countsOf(started).toReversed().map(([status]) =>
      h('path.bar', {class: `${looksOf(status).tone} ${box.header ? 'holds' : ''}`, d: bars.get(status).map(([, d]) => d).join('')}))),
  h('span.number.muted', executions.length > 1 ? count(executions.length, 'time') : started.length > 0 && lengthOf(run, started[0]) || looksOf(status).word),
  h('span.number.muted', costOf(executions) && dollars(costOf(executions))));
}
