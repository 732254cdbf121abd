import { isRecord } from '../content/json.js';
import type { Feature as InternalFeature } from '../kernel/core.js';
import type { FeatureDefinition } from './feature-types.js';
import { DEFINITION, type Feature } from './feature-value.js';

/**
 * The key under which a feature carries the code that runs it, so that a game which defines none ships none of that
 * code. It fits only the worlds of its own copy of the library, so copies do not share this key.
 */
export const RUNTIME: unique symbol = Symbol('groundplan.runtime');

/** Gives a game's features in the form of the library's own, with whatever they all need. */
export type Runtime = (features: readonly Feature[]) => InternalFeature[];

export function isFeature(value: unknown): value is Feature {
  return isRecord(value) && DEFINITION in value;
}

export function definitionOf(feature: Feature): FeatureDefinition {
  if (!isFeature(feature)) throw new TypeError('Expected a feature from defineFeature.');
  return feature[DEFINITION] as unknown as FeatureDefinition;
}

export function runtimeOf(feature: Feature): Runtime {
  const { name } = definitionOf(feature);
  if (RUNTIME in feature) return feature[RUNTIME] as Runtime;
  throw new TypeError(
    `The feature "${name}" comes from another copy of Groundplan. Import defineFeature from the copy that makes the world.`,
  );
}
