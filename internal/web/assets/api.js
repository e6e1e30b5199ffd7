// Where the data comes from: the server, or the page itself when it is a saved file.

const saved = JSON.parse(document.getElementById('saved').textContent);

// The token is kept for this origin alone, so that a link works in a new tab, and leaves the address bar.
let token;

function takeToken() {
  const given = location.hash.match(/^#token=(\w+)$/)?.[1];
  if (given) history.replaceState(null, '', '#/');
  token = given ?? token;
  try {
    if (given) localStorage.setItem('token', given);
    token = localStorage.getItem('token') ?? token;
  } catch {
    // With storage turned off, the token lasts until the page is left.
  }
}

async function request(path, options = {}) {
  let response;
  try {
    response = await fetch('/api/' + path, {...options, headers: {...options.headers, Authorization: `Bearer ${token}`}});
  } catch {
    throw new Error('ags-run serve does not answer. If you start it again, open the address that it prints.');
  }
  if (response.ok || response.status === 304) return response;
  const body = await response.json().catch(() => ({error: response.statusText}));
  throw Object.assign(new Error(body.error), {fields: body.fields, status: response.status});
}

const latest = new Map();

// get returns the same object as before when nothing has changed. A resource keeps only its latest path.
async function get(resource, path) {
  const known = latest.get(resource)?.path === path && latest.get(resource);
  const response = await request(path, known ? {headers: {'If-None-Match': known.tag}} : {});
  if (response.status === 304) return known.body;
  const body = await response.json();
  latest.set(resource, {path, body, tag: response.headers.get('ETag')});
  return body;
}

const runPath = (run, ...more) => ['runs', run, ...more].map(encodeURIComponent).join('/');
const post = (path, body = {}) => request(path, {method: 'POST', headers: {'Content-Type': 'application/json'}, body: JSON.stringify(body)});

const fromServer = {
  runs: async () => (await get('runs', 'runs')).runs,
  questions: async () => (await get('inbox', 'inbox')).questions,
  run: id => get('run', runPath(id)),
  graph: id => get('graph', runPath(id, 'graph')),
  node: (id, path) => get('node', runPath(id, 'nodes', path)),
};

const fromFile = {
  runs: () => null,
  run: () => saved.run,
  graph: () => saved.graph,
  node(id, path) {
    const values = indexes => Object.fromEntries(Object.entries(indexes ?? {}).map(([name, i]) => [name, saved.values[i]]));
    const node = saved.nodes[path];
    return {...node, records: node.records.map(r => ({...r, inputs: values(r.inputs), outputs: values(r.outputs)}))};
  },
};

const source = saved ? fromFile : fromServer;
