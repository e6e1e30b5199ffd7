// Pieces that several views share. Each key names the piece's own entry in choices.

function section(title, ...body) {
  const present = body.flat(Infinity).filter(Boolean);
  return present.length > 0 && h('section', {key: title}, h('h3', title), present);
}

// A long text is cut until it is asked for, so that no output can stall the page.
function longText(key, text, className) {
  const most = 6000, cut = text.length > most && !choices.get(key);
  return [
    h('pre.value', {class: className, tabindex: text.length > 600 && '0'}, cut ? text.slice(0, most) + '…' : text),
    cut && h('button.quiet', {type: 'button', onclick: () => choose(key, true)}, `Show all ${number(text.length)} characters`),
  ];
}

function valueView(key, value) {
  if (value == null || value === '') return h('p.muted', value === '' ? 'Empty' : 'No value');
  if (typeof value === 'string') return longText(key, value.trimEnd(), 'prose');
  const line = JSON.stringify(value);
  return longText(key, line.length < 60 ? line : JSON.stringify(value, null, 2));
}

function labelledValues(key, pairs) {
  return pairs.length > 0 && h('dl.values', pairs.map(([label, value]) => [h('dt', label), h('dd', valueView(`${key} ${label}`, value))]));
}

const namedValues = (key, values) => labelledValues(key, Object.entries(values ?? {}));
const exhibits = (key, shown = []) => labelledValues(key, shown.map(x => [x.label, x.value]));

function facts(pairs) {
  return h('dl.facts', pairs.filter(([, value]) => value).map(([label, value]) => h('div', h('dt', label), h('dd', value))));
}

// paged returns the items of the chosen page, and the controls that turn it.
function paged(key, items, size) {
  const last = Math.max(Math.ceil(items.length / size) - 1, 0), page = Math.min(choices.get(key) ?? 0, last);
  const turn = (label, to) => h('button', {type: 'button', 'aria-disabled': String(to === page), onclick: () => choose(key, to)}, label);
  const controls = last > 0 && h('div.pager',
    h('span.muted', `${number(page * size + 1)}–${number(Math.min((page + 1) * size, items.length))} of ${number(items.length)}`),
    turn('Previous', Math.max(page - 1, 0)), turn('Next', Math.min(page + 1, last)));
  return [items.slice(page * size, (page + 1) * size), controls];
}

// countsOf returns [status, how many] for each status that items have, the most urgent first.
function countsOf(items) {
  const counts = new Map(Object.keys(statuses).map(status => [status, 0]));
  for (const {status} of items) counts.set(status, (counts.get(status) ?? 0) + 1);
  return [...counts].filter(([, n]) => n > 0);
}

// filtered returns the items that have the chosen status and text, and the controls that choose those.
function filtered(key, items, noun, textOf) {
  const status = choices.get(`${key} status`), typed = choices.get(`${key} text`) ?? '', wanted = typed.trim().toLowerCase();
  const set = (what, value) => {
    choices.delete(`${key} page`);
    choose(`${key} ${what}`, value);
  };
  const counts = countsOf(items);
  if (status && !counts.some(([name]) => name === status)) counts.push([status, 0]);
  const controls = h('div.filters',
    h('div.chips', {role: 'group', 'aria-label': `Filter ${noun} by status`}, counts.map(([name, n]) =>
      h('button.chip', {key: name, type: 'button', 'aria-pressed': String(name === status), onclick: () => set('status', name !== status && name)},
        pill(name, `${number(n)} ${looksOf(name).word}`)))),
    h('input', {type: 'search', 'aria-label': `Filter ${noun}`, placeholder: `Filter ${noun}`, value: typed, oninput: event => set('text', event.target.value)}));
  return [items.filter(item => (!status || item.status === status) && textOf(item).toLowerCase().includes(wanted)), controls];
}

// table takes headings, of which those that end in # are over numbers, and rows of a key and its cells.
function table(headings, rows) {
  const kind = i => headings[i].endsWith('#') && 'number';
  return rows.length === 0 ? h('p.empty', 'Nothing matches.') : h('table',
    h('thead', h('tr', headings.map((heading, i) => h('th', {scope: 'col', class: kind(i)}, heading.replace('#', ''))))),
    h('tbody', rows.map(([key, ...cells]) => h('tr', {key}, cells.map((cell, i) => h('td', {class: kind(i)}, cell))))));
}

function criteria(key, success) {
  return success && h('ul.criteria', success.results.map((r, i) => h('li',
    h('div.line', h('code', r.id),
      h('span.muted', dotted(words(r.kind), r.severity === 'advisory' && 'advisory', r.score != null && `score ${r.score}`, r['x-agsrun-judge']?.model)),
      pill(r.passed ? 'passed' : 'failed')),
    (r.error || r.evidence) && longText(`${key} ${i}`, [r.error, r.evidence, r.evidence_truncated && '(cut short)'].filter(Boolean).join('\n').trim()))));
}

const routineEvents = new Set(['call_reserved', 'tool_returned']);

function eventList(key, events) {
  const [page, pager] = paged(`${key} events`, (events ?? []).filter(e => !routineEvents.has(e.kind)), 100);
  return page.length > 0 && [h('ol.events', page.map((e, i) => h('li', clockOf(e.at),
    h('div', e.message.length > 600 ? longText(`${key} message ${i}`, e.message, 'prose') : e.message, e.detail && e.kind !== 'criterion_evaluated' && longText(`${key} event ${i}`, e.detail, 'prose'),
      e.shown && h('details', h('summary', 'What was shown'), exhibits(`${key} event ${i}`, e.shown)))))), pager];
}
