import type { Catalog } from '../content/catalog.js';
import { type Issue, type Messages, wordMessage } from '../kernel/report.js';

/** Puts an authority's issues into a replica's own language. A rule's own `message` stays, as it does locally. */
export function wordingFor(
  catalog: Catalog,
  messages: Messages | undefined,
): (issues: readonly Issue[]) => readonly Issue[] {
  if (!messages) return (issues) => issues;
  const ownWords = new Set<unknown>();
  JSON.stringify(catalog.buildings, (key, value) => {
    if (key === 'message') ownWords.add(value);
    return value;
  });
  return (issues) =>
    issues.map((issue) => {
      const problem = { ...issue, verbatim: ownWords.has(issue.message) };
      return { ...issue, message: wordMessage(problem, issue.params, messages) };
    });
}
