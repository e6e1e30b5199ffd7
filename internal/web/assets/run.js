// The page of one run.

const withoutIndexes = path => path.replace(/\[\d+\]/g, '');

// indexOf finds a run's executions by their path, and by the node of the graph that they belong to.
const indexOf = memo(run => {
  const stopped = run.status === 'interrupted' ? 'interrupted' : 'paused';
  const all = run.executions.map(e => e.status === 'running' && !run.live ? {...e, status: stopped} : e);
  return {all, byPath: new Map(all.map(e => [e.path, e])), byNode: Map.groupBy(all, e => e.node)};
});

// nowOf is the latest moment that the page shows of a run.
const nowOf = run => Math.max(Date.parse(run.updated_at), run.live && !saved ? Date.now() : 0);
const lengthOf = (run, e) => e.started_at && (e.finished_at || e.status === 'running') && duration((Date.parse(e.finished_at) || nowOf(run)) - Date.parse(e.started_at));

const costOf = executions => executions.reduce((sum, e) => sum + (e.cost_usd ?? 0), 0);

function runPage() {
  const {run, graph} = data;
  if (!run) return !trouble && h('p.empty', 'Loading…');
  const view = choices.get('view') ?? 'Graph';
  const tab = name => h('button', {type: 'button', 'aria-pressed': String(name === view), onclick: () => choose('view', name)}, name);
  return [
    runHeader(run),
    runBanners(run),
    h('div.split',
      h('section.stage.sheet', {'aria-label': view},
        h('div.toolbar', h('div.tabs', {role: 'group', 'aria-label': 'View'}, tab('Graph'), tab('Timeline')), view === 'Graph' && zoomControls()),
        view === 'Graph' ? graphView(run, graph) : timelineView(run, graph)),
      h('aside.panel', {key: `panel ${route.path}`, 'aria-label': 'Details'}, route.path ? nodePanel(run, graph, route.path) : runPanel(run))),
  ];
}

function runHeader(run) {
  const {usage} = run, working = run.status === 'running' ? nowOf(run) - Date.parse(run.updated_at) : 0;
  return h('header.run-header',
    h('div.naming',
      h('div.line', h('h1', {tabindex: '-1'}, run.title), h('span', {role: 'status', id: 'run-status'}, pill(run.status))),
      h('p.muted', dotted(run.dry_run && 'Dry run', run.run_id, run.graph_id), ' · ', dateOf(run.started_at))),
    facts([
      ['Time', duration(usage.wall_clock_seconds * 1000 + working)],
      ['Executions', number(usage.node_executions)],
      ['Tokens', number(usage.total_tokens)],
      [usage['x-agsrun-estimated'] ? 'Cost, estimated' : 'Cost', dollars(usage.cost_usd)],
    ]),
    !saved && !run.finished_at && runActions(run));
}

function runActions(run) {
  const asking = `cancel ${run.run_id}`;
  const button = (key, className, label, onclick) => h('button', {key, type: 'button', class: className, onclick}, label);
  const order = what => async () => {
    choices.delete(asking);
    choices.set(`refusal ${run.run_id}`, await post(runPath(run.run_id, what)).then(() => '', error => error.message));
    await refresh();
    render();
  };
  if (run.cancelling) return h('p.muted', {role: 'status'}, 'Cancelling…');
  const overdue = run.questions?.some(q => Date.parse(q.deadline) < Date.now());
  const stalled = !run.live && !run.resuming && (run.status === 'interrupted' || run.answers_waiting > 0 || overdue);
  return h('div.actions', choices.get(asking)
    ? [button('cancel', '', 'Keep the run', () => choose(asking, false)), button('confirm', 'danger', 'Cancel it, and run its compensations', order('cancel'))]
    : [stalled && button('resume', 'primary', 'Resume', order('resume')), button('cancel', '', 'Cancel run…', () => choose(asking, true))]);
}

function runBanners(run) {
  const problem = run.problem || !run.finished_at && choices.get(`refusal ${run.run_id}`);
  const unheeded = run.answers_waiting > 0 && !run.live && !run.resuming && !run.finished_at;
  return [
    problem && h('p.banner.bad', {key: 'problem', role: 'alert'}, problem),
    unheeded && h('p.banner.wait', {key: 'unheeded'}, `${count(run.answers_waiting, 'answer')} will be taken up when the run is resumed.`),
  ];
}

function questionsOf(key, questions) {
  const [page, pager] = paged(`${key} questions`, questions, 5);
  return [page.map(questionCard), pager];
}

function runPanel(run) {
  const key = run.run_id, questions = run.questions ?? [];
  const [diagnostics, pager] = paged(`${key} diagnostics`, run.diagnostics ?? [], 20);
  return [
    questionsOf(key, questions),
    h('div.details.sheet',
      h('h2', {tabindex: '-1'}, 'This run'),
      run.reason && h('p.banner', {class: looksOf(run.status).tone}, run.reason),
      section('Outputs', namedValues(`${key} outputs`, run.outputs)),
      section('Criteria', criteria(key, run.success)),
      section('Nodes', executionList(run, key, indexOf(run).all)),
      section('Params', namedValues(`${key} params`, run.params)),
      section('Diagnostics', diagnostics.map(d =>
        h('p', h('code', d.code), ` ${d.severity}${d.node_id ? ` at ${d['x-agsrun-scope-path'] ?? d.node_id}` : ''}: ${d.message}`)), pager),
      section('Workspace', run.workspace && h('code', run.workspace)),
      section('Forked from', run.forked_from && h(saved ? 'span' : 'a', {href: !saved && linkTo(run.forked_from)}, run.forked_from)),
      section('History', eventList(key, run.events))),
  ];
}

function executionList(run, key, executions) {
  if (executions.length === 0) return null;
  const [matching, filters] = filtered(key, executions, 'paths', e => e.path);
  const [page, pager] = paged(`${key} page`, matching, 12);
  return [filters, table(['Path', 'Status', 'Time#', 'Cost#'], page.map(e => [
    e.path, h('a.name', {href: linkTo(run.run_id, e.path)}, e.path), pill(e.status), lengthOf(run, e), e.cost_usd && dollars(e.cost_usd),
  ])), pager];
}
