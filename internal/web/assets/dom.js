// Views are functions from the state to a tree made by h. patch changes only what differs from the
// last tree, so focus, scrolling and typing outlive a poll. A string only ever becomes a text node.

const svgTags = new Set(['svg', 'g', 'rect', 'path', 'text', 'title', 'circle']);

// h('p.note', {id: 'a'}, 'text', [more]) describes an element. Children that are false or null are left out.
function h(selector, ...rest) {
  const [tag, ...classes] = selector.split('.');
  const props = rest[0]?.constructor === Object && !rest[0].tag ? rest.shift() : {};
  props.class = [...classes, props.class].filter(Boolean).join(' ') || null;
  const children = rest.flat(Infinity).filter(child => child).map(child => child.tag ? child : {tag: '#text', text: String(child), props: {}});
  return {tag, props, children};
}

function patch(parent, before, after) {
  const keyed = views => {
    const counts = new Map();
    return views.map(view => {
      const name = `${view.tag} ${view.props.key ?? view.props.class?.split(' ')[0]}`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [`${name} ${counts.get(name)}`, view];
    });
  };
  const old = new Map(keyed(before)), wanted = new Map(keyed(after));
  for (const [key, view] of old) {
    if (!wanted.has(key)) view.element.remove();
  }
  let next = parent.firstChild;
  for (const [key, view] of wanted) {
    update(view, old.get(key), parent);
    if (view.element === next) next = next.nextSibling;
    else parent.insertBefore(view.element, next);
  }
}

function update(view, old, parent) {
  if (view === old) return;
  const element = view.element = old?.element ?? create(view.tag, parent);
  if (view.tag === '#text') {
    if (view.text !== old?.text) element.textContent = view.text;
    return;
  }
  patch(element, old?.children ?? [], view.children);
  for (const name in {...old?.props, ...view.props}) {
    if (view.props[name] !== old?.props[name]) setProp(element, name, view.props[name]);
  }
}

function create(tag, parent) {
  if (tag === '#text') return document.createTextNode('');
  const inPicture = svgTags.has(tag) || parent instanceof SVGElement;
  return inPicture ? document.createElementNS('http://www.w3.org/2000/svg', tag) : document.createElement(tag);
}

function setProp(element, name, value) {
  if (name === 'key') return;
  if (name.startsWith('on')) element[name] = value;
  else if (name === 'value') {
    if (element.value !== value || element.localName === 'option') element.value = value;
  } else if (name.startsWith('--')) element.style.setProperty(name, value);
  else if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? '' : value);
}

// memo keeps the latest result of work, for as long as it is given the same arguments.
function memo(work) {
  let last, result;
  return (...args) => {
    if (!last || args.some((arg, i) => arg !== last[i])) [last, result] = [args, work(...args)];
    return result;
  };
}
