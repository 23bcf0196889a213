// Small helpers for changing the page in place.

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Leaves equal text alone, or a screen reader would announce it again. */
export function write(node, text) {
  if (node.textContent !== String(text)) node.textContent = text;
}

/**
 * Make the children of `live` like those of `wanted`, keeping the nodes that are there.
 * Replacing them would lose the focus, the scroll position, and a tap that is half-way down.
 */
export function morph(live, wanted) {
  wanted.childNodes.forEach((model, index) => {
    const node = live.childNodes[index];
    if (!node) live.append(model.cloneNode(true));
    else if (node.nodeName !== model.nodeName) node.replaceWith(model.cloneNode(true));
    else if (node.nodeType !== Node.ELEMENT_NODE) write(node, model.textContent);
    else if (!node.isEqualNode(model)) {
      for (const name of node.getAttributeNames()) {
        if (!model.hasAttribute(name)) node.removeAttribute(name);
      }
      for (const { name, value } of model.attributes) {
        if (node.getAttribute(name) !== value) node.setAttribute(name, value);
      }
      const chosen = node.nodeName === "SELECT" && node.value;
      morph(node, model);
      if (chosen) node.value = chosen;
    }
  });
  while (live.childNodes.length > wanted.childNodes.length) live.lastChild.remove();
}

export const fill = (parent, ...children) => morph(parent, element("div", {}, ...children));
