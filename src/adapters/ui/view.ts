type Value = string | number | boolean | undefined;

/** An element as it should be. */
export interface View {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, Value>>;
  /** Tells it from its siblings, so that it keeps its node, and with that its focus. */
  readonly key: string;
  readonly press: ((event: MouseEvent) => void) | undefined;
  /** Makes content of the game's own, once for each node. */
  readonly fill: (() => Node | string) | undefined;
  readonly children: readonly (View | string)[];
}

export type Child = View | string | false | undefined | readonly Child[];

interface Props {
  readonly key?: string;
  readonly press?: View['press'];
  readonly fill?: View['fill'];
  readonly [attribute: string]: Value | View['press'] | View['fill'];
}

type Patched = ChildNode & { view?: View };

const SVG_TAGS = ['svg', 'path'];

export function flatten(child: Child): (View | string)[] {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return child ? [child as View | string] : [];
}

/** Describes an element. Text among the children only ever becomes a text node. */
export function h(tag: string, props: Props, ...children: Child[]): View {
  const { key, press, fill, ...rest } = props;
  const attributes = rest as View['attributes'];
  const kind = String(attributes.part ?? attributes.class ?? '').split(' ')[0];
  return { tag, attributes, key: `${tag} ${kind} ${key ?? ''}`, press, fill, children: flatten(children) };
}

function create(view: View | string): Patched {
  if (typeof view === 'string') return document.createTextNode(view);
  if (SVG_TAGS.includes(view.tag)) return document.createElementNS('http://www.w3.org/2000/svg', view.tag);
  const element = document.createElement(view.tag);
  if (view.fill) element.append(view.fill());
  return element;
}

function update(node: Patched, view: View | string): void {
  if (typeof view === 'string') {
    if (node.nodeValue !== view) node.nodeValue = view;
    return;
  }
  const element = node as HTMLElement;
  const before = node.view?.attributes ?? {};
  for (const name in { ...before, ...view.attributes }) {
    const value = view.attributes[name];
    if (value === before[name]) continue;
    // A content security policy may forbid the style attribute, but not the property.
    if (name === 'style') element.style.cssText = String(value ?? '');
    else if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  node.view = view;
  element.onclick = view.press ?? null;
  if (!view.fill) patch(element, view.children);
}

/** Makes a node's children match their views, and touches nothing that already does. */
export function patch(parent: ParentNode, content: Child): void {
  const views = flatten(content);
  const spare = [...parent.childNodes] as Patched[];
  const nodes = views.map((view) => {
    const key = typeof view === 'string' ? undefined : view.key;
    const found = spare.findIndex((node) => node.view?.key === key);
    const node = found < 0 ? create(view) : (spare.splice(found, 1)[0] as Patched);
    update(node, view);
    return node;
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, index) => {
    const present = parent.childNodes[index] ?? null;
    if (present !== node) parent.insertBefore(node, present);
  });
}
