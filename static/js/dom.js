// Views describe what they want with `h`, and `draw` changes the page to match.

import { hrefOf } from "./phone/address.ts";

export const $ = (selector, within = document) => within.querySelector(selector);

/**
 * Describe an element: h("button.primary", { onclick, "aria-label": "Save" }, "Save").
 * The attributes may be left out. Children may be nested lists, and false or null is nothing.
 * Text always stays text; only the attribute `html` is read as markup.
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const attributes = children[0]?.constructor === Object && !children[0].tag ? children.shift() : {};
  if (attributes.class) classes.push(attributes.class);
  return { tag, attributes, classes: classes.join(" "), children };
}

/**
 * Make these the children of `parent`, keeping the nodes that are there. Replacing them would
 * lose the focus, the scroll position, and a tap that is half-way down. A node is replaced only
 * when its tag or its `key` changes. A child that is nothing keeps its place, as empty text.
 */
export function draw(parent, ...children) {
  const rest = place(parent, parent.firstChild, children);
  while (rest?.nextSibling) rest.nextSibling.remove();
  rest?.remove();
}

/** Draws from `node` on, and gives the node that follows. */
function place(parent, node, child) {
  if (Array.isArray(child)) return child.reduce((next, each) => place(parent, next, each), node);
  let wanted = node;
  if (child?.tag) {
    const isKept = node?.drawn?.tag === child.tag && node.drawn.attributes.key === child.attributes.key;
    if (!isKept) wanted = document.createElement(child.tag);
    update(wanted, child);
  } else {
    // Equal text is left alone, or a screen reader would announce it again.
    const text = child === false ? "" : String(child ?? "");
    if (node?.data !== text) wanted = new Text(text);
  }
  if (!node) parent.append(wanted);
  else if (wanted !== node) node.replaceWith(wanted);
  return node && wanted.nextSibling;
}

const BLANK = h("");

function update(node, wanted) {
  const before = node.drawn ?? BLANK;
  const { attributes, classes, children } = (node.drawn = wanted);
  if (!("html" in attributes) && (children.length || before.children.length)) draw(node, children);
  if (classes !== before.classes) node.className = classes;
  for (const name in before.attributes) if (!(name in attributes)) set(node, name);
  for (const name in attributes) {
    // A person may have changed these two.
    const isOwn = name === "value" || name === "checked";
    if (isOwn || attributes[name] !== before.attributes[name]) set(node, name, attributes[name]);
  }
}

function set(node, name, value) {
  if (name === "key" || name === "class") return;
  if (name.startsWith("on") || name === "checked") node[name] = value;
  else if (name === "value") node.value === String(value ?? "") || (node.value = value ?? "");
  else if (name === "html") node.innerHTML = value;
  else if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
  else node.setAttribute(name, name === "href" ? hrefOf(value) : value);
}
