// A question, with the form that answers it.

const textTypes = new Set(['string', 'text', 'markdown', 'file', 'directory', 'reference']);
const lineTypes = new Set(['string', 'file', 'directory', 'reference', 'number', 'integer']);

// A draft outlives its form, so that nothing typed is lost by looking elsewhere.
function draftOf(key) {
  if (!choices.has(key)) choices.set(key, {typed: new Map(), note: '', role: '', faults: new Map()});
  return choices.get(key);
}

function questionCard(q) {
  const key = `question ${q.run_id} ${q.id} ${q.path}`, id = `${q.run_id}-${q.id}`, draft = draftOf(key), fields = q.fields ?? [];
  // The second half of a double click would land on the next question, which takes this one's place.
  const button = (className, verdict, label) =>
    h('button', {type: 'button', class: className, 'aria-disabled': String(!!draft.sending), onclick: event => event.detail < 2 && send(q, draft, verdict)}, label);
  const edited = Object.keys(changesTo(q, draft)).length > 0;
  return h('article.question.sheet', {key, 'aria-labelledby': id},
    h('header',
      h('div.line', h('h3', {id}, q.title || q.path), pill('awaiting_human', q.roles ? `for ${q.roles.join(' or ')}` : 'waiting')),
      h('p.muted', h('a', {href: linkTo(q.run_id, q.path.endsWith('@graph') ? '' : q.path)}, route.page === 'inbox' ? `${q.run_id} / ${q.path}` : q.path),
        ` · ${words(q.stage)}`, q.deadline && [' · until ', dateOf(q.deadline)])),
    h('p.prompt', q.prompt),
    exhibits(key, q.shown),
    !saved && h('form', {'aria-labelledby': id, onsubmit: event => event.preventDefault()},
      fields.map((field, i) => fieldView(q, field, draft, `${id}-${i}`)),
      h('div.field',
        h('label', {for: `${id}-note`}, 'Note', h('span.muted', q.stage === 'after_outputs' ? ' with a rejection, the next attempt reads it' : ' optional')),
        h('textarea', {id: `${id}-note`, rows: 2, value: draft.note, oninput: event => { draft.note = event.target.value; render(); }})),
      draft.error && h('p.fault', {role: 'alert'}, draft.error),
      h('div.actions',
        button('primary', 'approve', q.mode === 'input' ? 'Submit' : edited && q.mode === 'review' ? 'Approve with edits' : 'Approve'),
        button('danger', 'reject', 'Reject'),
        q.roles?.length > 1 && h('label.role', 'Answer as ',
          h('select', {value: draft.role, onchange: event => { draft.role = event.target.value; }},
            h('option', {value: ''}, 'any role that I hold'), q.roles.map(role => h('option', {value: role}, role)))))));
}

// asTyped writes a value as the server will read it back for the field.
function asTyped(field, value) {
  if (value == null) return '';
  return textTypes.has(field.type) ? value : JSON.stringify(value, null, field.enum ? 0 : 2);
}

// startingText is the value that a field keeps if nobody touches it: its default, or what is under review.
function startingText(q, field) {
  const label = `${q.stage === 'before_start' ? 'inputs' : 'outputs'}.${field.name}`;
  const current = field.required ? null : q.shown?.find(x => x.label === label)?.value;
  return asTyped(field, field.default ?? current).replace(/\r\n?/g, '\n');
}

// Only what was changed is sent, so a value that is shown redacted is never written back.
function changesTo(q, draft) {
  const changed = (q.fields ?? []).filter(field => draft.typed.has(field.name) && draft.typed.get(field.name) !== startingText(q, field));
  return Object.fromEntries(changed.map(field => [field.name, draft.typed.get(field.name)]));
}

function fieldView(q, field, draft, id) {
  const initial = startingText(q, field), fault = draft.faults.get(field.name), needed = !!field.required && field.default == null;
  const props = {
    id, value: draft.typed.get(field.name) ?? initial, 'aria-required': String(needed), 'aria-invalid': String(!!fault),
    'aria-describedby': `${id}-about ${id}-fault`,
    oninput(event) {
      draft.typed.set(field.name, event.target.value);
      draft.faults.delete(field.name);
      render();
    },
  };
  const isJSON = !textTypes.has(field.type) && !lineTypes.has(field.type) && field.type !== 'boolean' && !field.enum;
  return h('div.field', {key: field.name},
    h('label', {for: id}, field.name, h('span.muted', ' ', dotted(words(field.type) + (isJSON ? ', as JSON' : ''), needed && 'required'))),
    h('p.muted', {id: `${id}-about`}, field.description),
    controlFor(field, initial, props),
    h('p.fault', {id: `${id}-fault`}, fault));
}

function controlFor(field, initial, props) {
  const options = (field.enum ?? field.schema?.enum ?? (field.type === 'boolean' ? [true, false] : null))?.map(value => asTyped(field, value));
  if (options) {
    return h('select', props, [...new Set([initial, ...options])].map(text => h('option', {value: text}, text || 'Choose…')));
  }
  if (lineTypes.has(field.type) && !initial.includes('\n')) return h('input', {...props, type: 'text', autocomplete: 'off'});
  const lines = initial.split('\n').reduce((sum, line) => sum + Math.ceil((line.length + 1) / 60), 0);
  return h('textarea', {...props, rows: Math.min(Math.max(lines, 3), 14), class: !textTypes.has(field.type) && 'code'});
}

async function send(q, draft, verdict) {
  if (draft.sending) return;
  Object.assign(draft, {sending: true, error: '', faults: new Map()});
  render();
  try {
    await post(runPath(q.run_id, 'questions', q.id), {verdict, note: draft.note, role: draft.role, typed: changesTo(q, draft)});
    announcement = `You ${verdict === 'reject' ? 'rejected' : q.mode === 'input' ? 'answered' : 'approved'} ${q.path}.`;
    choices.set(`answered ${q.run_id}`, announcement);
    await refresh();
    document.querySelector('.panel h2, h1').focus();
  } catch (error) {
    Object.assign(draft, {error: `The answer was not taken: ${error.message}`, faults: new Map(Object.entries(error.fields ?? {}))});
  }
  draft.sending = false;
  render();
  if (draft.faults.size > 0) document.querySelector(`[id^="${q.run_id}-${q.id}-"][aria-invalid="true"]`)?.focus();
}
