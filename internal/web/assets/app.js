// The state, the address, and the loop that polls.

// data is what was last loaded for the page at route. choices are the reader's own: tabs, filters, drafts.
let route, data = {}, trouble = '', announcement = '';
const choices = new Map();

function choose(key, value) {
  choices.set(key, value);
  render();
}

const linkTo = (run, path) => '#/' + (path ? runPath(run, path) : runPath(run));

function readRoute() {
  let parts = [];
  try {
    parts = location.hash.split('/').map(decodeURIComponent);
  } catch {
    // An address that cannot be read leads to the first page.
  }
  const [, page, run, path] = parts;
  if (saved) return {page: 'run', run: saved.run.run_id, path};
  return page === 'runs' && run ? {page: 'run', run, path} : {page: page === 'inbox' ? page : 'runs'};
}

async function load({page, run: id, path}) {
  const next = {runs: await source.runs()};
  if (page === 'inbox') next.questions = await source.questions();
  if (page === 'run') {
    next.run = await source.run(id);
    next.graph = next.run.graph_version === data.run?.graph_version ? data.graph : await source.graph(id);
    if (indexOf(next.run).byPath.has(path)) next.node = await source.node(id, path);
  }
  return next;
}

let timer, round = 0;

async function refresh() {
  clearTimeout(timer);
  const mine = ++round, before = {data, trouble};
  const next = await load(route).catch(error => error);
  if (mine !== round) return;
  trouble = next instanceof Error ? next.message : '';
  data = next.status === 404 ? {} : trouble ? data : next;
  const changed = Object.keys({...before.data, ...data}).some(name => data[name] !== before.data[name]);
  if (changed || trouble !== before.trouble || data.run?.live) render();
  if (!saved) timer = setTimeout(refresh, document.hidden ? 10000 : 1000);
}

async function navigate() {
  if (!saved) takeToken();
  const before = route;
  route = readRoute();
  data = route.run && route.run === before?.run ? {...data, node: route.path === before.path ? data.node : undefined} : {runs: data.runs};
  render();
  await refresh();
  if (before && !isTyping()) moveFocus(before);
}

const isTyping = () => document.activeElement.matches('input, textarea, select');

// Focus follows the reader to what they opened, and back to the node that they came from.
function moveFocus(before) {
  const sameRun = route.run && route.run === before.run;
  const target = !sameRun ? 'h1' : route.path ? '.panel h2' : `.stage [data-path="${CSS.escape(withoutIndexes(before.path ?? ''))}"]`;
  if (route.path) document.querySelector('.stage [aria-current]')?.scrollIntoView({block: 'nearest', inline: 'nearest'});
  document.querySelector(target)?.focus({preventScroll: !!route.path && matchMedia('(min-width: 900px)').matches});
}

let shown = [];

function render() {
  const waiting = data.runs?.reduce((sum, run) => sum + run.questions, 0);
  const page = {runs: runsPage, inbox: inboxPage, run: runPage}[route.page];
  const view = [
    !saved && topBar(waiting),
    trouble && h('p.banner.bad', {role: 'alert'}, trouble),
    h('main', {key: route.run ?? route.page, class: `${route.page}-page`}, page()),
    h('p.unseen', {role: 'status'}, announcement),
  ].filter(Boolean);
  patch(document.getElementById('app'), shown, view);
  shown = view;
  document.title = (waiting ? `(${waiting}) ` : '') + dotted(data.run?.title, 'ags-run');
  if (data.run) fitGraph();
}

function topBar(waiting) {
  const tab = (page, href, ...label) => h('a', {href, 'aria-current': route.page === page && 'page'}, label);
  return h('header.top',
    h('span.brand',
      h('svg', {viewBox: '0 0 16 16', 'aria-hidden': 'true'},
        h('path', {d: 'M3 13 8 3l5 10'}), [[8, 3], [3, 13], [13, 13]].map(([cx, cy]) => h('circle', {cx, cy, r: 2.2}))),
      'ags-run'),
    h('nav', {'aria-label': 'Pages'},
      tab('runs', '#/', 'Runs'),
      tab('inbox', '#/inbox', 'Inbox', waiting > 0 && h('span.tally', number(waiting), h('span.unseen', ' waiting')))));
}

function start() {
  addEventListener('hashchange', navigate);
  addEventListener('resize', render);
  document.addEventListener('visibilitychange', refresh);
  addEventListener('keydown', event => {
    if (event.key === 'Escape' && route.path && !isTyping()) location.hash = linkTo(route.run);
  });
  navigate();
}
