import { formatPath, type Path } from '../../content/faults.js';
import type { Fault } from '../../world/index.js';

/** A mistake that `check` found. Only an error fails it. */
export interface Finding extends Fault {
  readonly code: string;
  readonly severity: 'error' | 'warning';
}

export function finding(severity: Finding['severity'], code: string, path: Path, message: string): Finding {
  return { severity, code, path: formatPath(path), message };
}

/** Any rule of a checked catalog, with the fields that the checks read. */
export interface AnyRule {
  readonly rule: string;
  readonly severity?: string;
  readonly rules?: readonly AnyRule[];
  readonly terrain?: readonly string[];
  readonly zone?: string;
  readonly zones?: readonly string[];
  readonly kinds?: readonly string[];
  readonly tags?: readonly string[];
  readonly owner?: string;
  readonly scope?: string;
}

/** The rules of a kind, or within a rule, that can refuse. */
export function bindingRules(owner: { readonly rules?: readonly unknown[] }): AnyRule[] {
  return ((owner.rules ?? []) as AnyRule[]).filter(({ severity }) => severity !== 'warning');
}
