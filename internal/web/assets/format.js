// Words and small marks for statuses, times and amounts.

// Each status has a word and a shape as well as a tone. Counts are listed in this order.
const statuses = {
  failed: ['failed', 'bad', 'M3 3l6 6M9 3l-6 6'],
  blocked: ['blocked', 'bad', 'M6 1.5a4.5 4.5 0 1 0 .01 0M3 9l6-6'],
  unreadable: ['unreadable', 'bad', 'M6 2v5M6 10v.01'],
  awaiting_human: ['waiting', 'wait', 'M6 1.5a2 2 0 1 0 .01 0M2 10.5c0-4 8-4 8 0'],
  running: ['running', 'busy', 'M3.5 2v8L10 6z'],
  interrupted: ['interrupted', 'wait', 'M4 2.5v7M8 2.5v7'],
  paused: ['paused', 'idle', 'M4 2.5v7M8 2.5v7'],
  partial: ['partial', 'wait', 'M6 1.5a4.5 4.5 0 1 0 .01 0v9'],
  cancelled: ['cancelled', 'idle', 'M3 3h6v6H3z'],
  succeeded: ['succeeded', 'good', 'M2 6.5l2.8 2.8L10 3.2'],
  passed: ['passed', 'good', 'M2 6.5l2.8 2.8L10 3.2'],
  skipped: ['skipped', 'idle', 'M2 3l3 3-3 3M6.5 3l3 3-3 3'],
  ready: ['ready', 'idle', 'M2 6h.01M6 6h.01M10 6h.01'],
  pending: ['pending', 'idle', 'M6 2.5a3.5 3.5 0 1 0 .01 0'],
};

function looksOf(status) {
  const [word, tone, shape] = statuses[status] ?? [words(status), ...statuses.failed.slice(1)];
  return {word, tone, shape};
}

function icon(status) {
  return h('svg.icon', {viewBox: '0 0 12 12', 'aria-hidden': 'true'}, h('path', {d: looksOf(status).shape}));
}

function pill(status, label = looksOf(status).word) {
  return h('span.pill', {class: looksOf(status).tone}, icon(status), label);
}

const words = name => name.replaceAll('_', ' ');
const number = n => n.toLocaleString('en');
const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? '' : 's'}`;
const dollars = usd => '$' + usd.toLocaleString('en', {minimumFractionDigits: 2, maximumFractionDigits: usd < 0.001 ? 6 : usd < 1 ? 4 : 2});
const dotted = (...parts) => parts.filter(Boolean).join(' · ');

function duration(ms) {
  const s = Math.round(ms / 1000);
  if (ms < 999.5) return `${Math.max(Math.round(ms), 0)} ms`;
  if (s < 60) return `${(ms / 1000).toFixed(s < 10 ? 1 : 0)} s`;
  if (s < 3600) return `${Math.floor(s / 60)} min ${s % 60} s`;
  if (s < 86400) return `${Math.floor(s / 3600)} h ${Math.floor(s % 3600 / 60)} min`;
  return `${Math.floor(s / 86400)} d ${Math.floor(s % 86400 / 3600)} h`;
}

const dateFormat = new Intl.DateTimeFormat(undefined, {dateStyle: 'medium', timeStyle: 'short'});
const clockFormat = new Intl.DateTimeFormat(undefined, {timeStyle: 'medium', hourCycle: 'h23'});
const dateOf = at => h('time', {datetime: at}, dateFormat.format(new Date(at)));
const clockOf = at => h('time', {datetime: at, title: at}, clockFormat.format(new Date(at)));

function spendOf(usage = {}) {
  return dotted(
    usage.cost_usd && dollars(usage.cost_usd),
    usage.total_tokens && `${number(usage.input_tokens)} tokens in, ${number(usage.output_tokens)} out`,
    usage.tool_calls && count(usage.tool_calls, 'tool call'),
    usage['x-agsrun-estimated'] && 'partly estimated');
}
