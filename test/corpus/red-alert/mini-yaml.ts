/** A node of OpenRA's MiniYaml: a value, and children by key. */
export interface Node {
  value: string;
  children: Map<string, Node>;
}

/** Nesting is by tabs. */
export function parseMiniYaml(text: string): Map<string, Node> {
  const levels = [new Map<string, Node>()];
  for (const line of text.split(/\r?\n/)) {
    const [, tabs, key, value] = /^(\t*)([^:#\s][^:#]*):?\s*([^#]*)/.exec(line) ?? [];
    if (key === undefined) continue;
    const node = { value: value.trim(), children: new Map() };
    levels[tabs.length].set(key.trim(), node);
    levels[tabs.length + 1] = node.children;
  }
  return levels[0];
}

function merge(into: Map<string, Node>, key: string, node: Node): void {
  if (key.startsWith('-')) {
    into.delete(key.slice(1));
    return;
  }
  const old = into.get(key);
  const children = new Map(old?.children);
  for (const [name, child] of node.children) merge(children, name, child);
  into.set(key, { value: node.value || (old?.value ?? ''), children });
}

/** An actor's traits, with each `Inherits` and each `-Trait` applied in the order written. A parent from another file gives none. */
export function traitsOf(actors: Map<string, Node>, name: string): Map<string, Node> {
  const traits = new Map<string, Node>();
  for (const [key, node] of actors.get(name)?.children ?? []) {
    const given = key.split('@')[0] === 'Inherits' ? traitsOf(actors, node.value) : [[key, node] as const];
    for (const [trait, fields] of given) merge(traits, trait, fields);
  }
  return traits;
}
