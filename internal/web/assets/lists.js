// The list of runs, and the inbox.

function runsPage() {
  const heading = h('h1', {tabindex: '-1'}, 'Runs');
  if (!data.runs?.length) return [heading, data.runs && h('p.empty.sheet', 'There are no runs yet. Start one with ags-run GRAPH, and it will appear here.')];
  const [matching, filters] = filtered('runs', data.runs, 'runs', run => `${run.run_id} ${run.graph_id}`);
  const [page, pager] = paged('runs page', matching, 50);
  return [heading, filters, h('div.sheet', table(['Run', 'Graph', 'Status', 'Started', 'Last change'], page.map(run => [
    run.run_id,
    h('a.name', {href: linkTo(run.run_id)}, run.run_id),
    run.graph_id,
    [pill(run.status), h('span.muted.beside', dotted(run.questions && count(run.questions, 'question'), run.problem && 'could not go on'))],
    dateOf(run.started_at),
    dateOf(run.updated_at),
  ]))), pager];
}

function inboxPage() {
  const [page, pager] = paged('inbox page', data.questions ?? [], 10);
  const answered = data.runs?.filter(run => run.problem || choices.has(`answered ${run.run_id}`)) ?? [];
  return [
    h('h1', {tabindex: '-1'}, 'Inbox'),
    answered.map(run => h('div.banner', {key: run.run_id, class: run.problem && 'bad', role: run.problem ? 'alert' : 'status'},
      h('div.line', h('a.name', {href: linkTo(run.run_id)}, run.run_id), h('span.muted', choices.get(`answered ${run.run_id}`)), pill(run.status)),
      run.problem)),
    data.questions?.length === 0 && h('p.empty.sheet', 'Nothing waits for you.'),
    page.map(questionCard),
    pager,
  ];
}
