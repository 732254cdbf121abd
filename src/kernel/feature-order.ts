import type { Feature } from './core.js';

/** Puts each feature after those that it requires or names in `after`, and otherwise keeps the given order. */
export function inDeclaredOrder(features: readonly Feature[]): Feature[] {
  const byName = new Map<string, Feature>();
  for (const feature of features) {
    if (byName.has(feature.name)) throw new TypeError(`Two features are called "${feature.name}".`);
    byName.set(feature.name, feature);
  }
  const ordered = new Set<Feature>();

  function add(feature: Feature, waiting: readonly string[]): void {
    if (ordered.has(feature)) return;
    const path = [...waiting, feature.name];
    if (waiting.includes(feature.name)) {
      throw new TypeError(`These features each come after the next, in a circle: ${path.join(', ')}.`);
    }
    for (const name of [...(feature.requires ?? []), ...(feature.after ?? [])]) {
      const earlier = byName.get(name);
      if (earlier) add(earlier, path);
      else if (feature.requires?.includes(name)) {
        throw new TypeError(`The feature "${feature.name}" requires "${name}". Pass that in "features" too.`);
      }
    }
    ordered.add(feature);
  }
  for (const feature of features) add(feature, []);
  return [...ordered];
}
