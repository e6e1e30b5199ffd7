// The panel of one node: what became of it, or the list of its executions.

function nodePanel(run, graph, path) {
  const {all, byPath, byNode} = indexOf(run), name = withoutIndexes(path), key = `${run.run_id} ${path}`;
  const info = Object.hasOwn(graph.nodes, name) ? graph.nodes[name] : {};
  const one = byPath.get(path), many = !one && path === name && byNode.get(name);
  const here = run.questions?.filter(q => q.path === path || withoutIndexes(q.path) === path) ?? [];
  const elsewhere = (run.questions?.length ?? 0) - here.length;
  const inside = one ? all.filter(e => e.path.startsWith(path + '[') || e.path.startsWith(path + '.')) : [];
  return [
    h('nav.trail', {'aria-label': 'Back'},
      h('a', {href: linkTo(run.run_id)}, '← This run', elsewhere > 0 && `, where ${count(elsewhere, 'question')} ${elsewhere === 1 ? 'waits' : 'wait'}`),
      path !== name && h('a', {href: linkTo(run.run_id, name)}, 'All executions of this node')),
    questionsOf(key, here),
    h('div.details.sheet',
      h('div.line', h('h2', {tabindex: '-1'}, info.title ?? path), one && pill(one.status)),
      h('p.muted', h('code', path), info.type && ` · ${dotted(info.type, info.tier)}`),
      info.description && h('p.about', info.description),
      !one && !many && h('p.empty', 'The run has not reached this node.'),
      many && [
        facts([['Executions', number(many.length)], ['Cost', dollars(costOf(many))]]),
        section('Executions', executionList(run, key, many)),
      ],
      one && data.node && executionDetails(run, key, one, data.node, inside)),
  ];
}

function executionDetails(run, key, execution, node, inside) {
  const records = node.records.toSorted((a, b) => (b['x-agsrun-instance'] ?? 0) - (a['x-agsrun-instance'] ?? 0));
  const [record, ...earlier] = records, usage = record.usage ?? {}, reason = record['x-agsrun-reason'] ?? record.skip_reason;
  return [
    facts([
      ['Time', lengthOf(run, execution)],
      ['Tokens', usage.total_tokens && number(usage.total_tokens)],
      ['Cost', usage.cost_usd && dollars(usage.cost_usd)],
      ['Items', record.items != null && number(record.items)],
      ['Iterations', record.iterations != null && number(record.iterations)],
      ['Decision', record.decision],
      ['Fallback', record.fallback_used && words(record.fallback_used)],
    ]),
    reason && h('p.banner', {class: looksOf(record.status).tone}, reason),
    section('Inside', executionList(run, key, inside)),
    section('Evidence so far', evidenceSoFar(key, node.events ?? [])),
    recordSections(key, record),
    section('Transcripts', node.transcripts?.map((t, i) =>
      h('details', h('summary', `Attempt ${t.attempt}`), longText(`${key} transcript ${i}`, t.text, 'tall')))),
    section('Before its container was tried again', earlier.map((r, i) =>
      h('details', h('summary', pill(r.status)), recordSections(`${key} earlier ${i}`, r)))),
    section('History', eventList(key, node.events)),
  ];
}

// A record lacks the attempt that is still open, whose evidence is just what a person who is asked about it needs.
function evidenceSoFar(key, events) {
  const since = events.findLastIndex(e => e.kind === 'attempt_started' || e.kind === 'attempt_ended');
  const results = events[since]?.kind === 'attempt_started' ? events.slice(since).filter(e => e.kind === 'criterion_evaluated') : [];
  return results.length > 0 && h('ul.criteria', results.map((e, i) =>
    h('li', h('div.line', e.message, pill(e.status)), e.detail && longText(`${key} so far ${i}`, e.detail))));
}

function recordSections(key, record) {
  const files = record['x-agsrun-files'];
  return [
    section('Outputs', namedValues(`${key} outputs`, record.outputs)),
    section('Attempts', record.attempts?.map((a, i) => attemptView(`${key} attempt ${i}`, a, i === record.attempts.length - 1))),
    section('Answers', record.human_events?.map(e => h('p',
      `${words(e.outcome)}${e.actor ? ` by ${e.actor}` : ''}`, h('span.muted', ` · ${words(e.at_stage)}`), e.note && h('q', e.note)))),
    section('Inputs', namedValues(`${key} inputs`, record.inputs)),
    section('Files changed', files && longText(`${key} files`, files.join('\n'))),
  ];
}

function attemptView(key, a, isLast) {
  const {routed} = a, feedback = a['x-agsrun-feedback'];
  return h('details.attempt', {open: isLast},
    h('summary', h('span.line', `Attempt ${a.attempt}`,
      h('span.muted', dotted(routed?.model, a.finished_at && duration(Date.parse(a.finished_at) - Date.parse(a.started_at)))), pill(a.status))),
    h('p.muted', dotted(routed?.effective_tier && `${routed.effective_tier} tier`, routed?.reason, spendOf(a.usage))),
    a.error && longText(`${key} error`, [a['x-agsrun-class'], a.error].filter(Boolean).join(': '), 'prose bad'),
    criteria(key, a.success),
    feedback && h('details', h('summary', 'What it was told of the attempt before'), longText(`${key} feedback`, feedback, 'prose')));
}
