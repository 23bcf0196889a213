// Views describe what they want with `h`, and `draw` changes the page to match.

export const $ = (selector, within = document) => within.querySelector(selector);

/**
 * Describe an element: h("button.primary", { onclick, "aria-label": "Save" }, "Save").
 * The attributes may be left out. Children may be nested lists, and false or null is nothing.
 * Text always stays text; only the attribute `html` is read as markup.
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const attributes = children[0]?.constructor === Object && !children[0].tag ? children.shift() : {};
  return {
    tag,
    children,
    attributes: { ...attributes, class: [...classes, attributes.class || []].flat().join(" ") || null },
  };
}

/**
 * Make these the children of `parent`, keeping the nodes that are there. Replacing them would
 * lose the focus, the scroll position, and a tap that is half-way down. A node is replaced only
 * when its tag or its `key` changes. A child that is nothing keeps its place, as empty text.
 */
export function draw(parent, ...children) {
  let node = parent.firstChild;
  for (const child of children.flat(9)) {
    const { tag, attributes } = child ?? {};
    if (!node || node.drawn?.tag !== tag || node.drawn?.attributes.key !== attributes?.key) {
      const fresh = tag ? document.createElement(tag) : new Text();
      if (node) node.replaceWith(fresh);
      else parent.append(fresh);
      node = fresh;
    }
    if (tag) update(node, child);
    else {
      // Equal text is left alone, or a screen reader would announce it again.
      const text = child === false ? "" : String(child ?? "");
      if (node.data !== text) node.replaceWith((node = new Text(text)));
    }
    node = node.nextSibling;
  }
  while (node?.nextSibling) node.nextSibling.remove();
  node?.remove();
}

function update(node, wanted) {
  const [before, had] = [node.drawn?.attributes ?? {}, node.drawn?.children.length];
  const { attributes } = (node.drawn = wanted);
  if (!("html" in attributes) && (wanted.children.length || had)) draw(node, wanted.children);
  for (const name in { ...before, ...attributes }) {
    const value = attributes[name];
    if (name.startsWith("on") || name === "checked") node[name] = value;
    else if (name === "value" && node.value !== String(value ?? "")) node.value = value ?? "";
    else if (value === before[name] || name === "key" || name === "value") continue;
    else if (name === "html") node.innerHTML = value;
    else if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
}
