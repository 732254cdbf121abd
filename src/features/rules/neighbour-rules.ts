import type { Names } from '../../content/catalog.js';
import * as s from '../../content/schema.js';
import type { Problem } from '../../kernel/report.js';
import { type MetricField, metricField } from './metric.js';
import type { Check, RuleOptions, RuleType, Subject } from './rule-type.js';
import { Matcher, type Selector, selectorFields } from './selector.js';

/** It shares a side with a match. */
export interface NextToRule<Kind extends string = string> extends RuleOptions, Selector<Kind> {
  readonly rule: 'next-to';
  /** Lets a corner count too. */
  readonly diagonal?: boolean;
}

/** Some match is at most this far (`near`), or every match is at least this far (`away-from`). */
export interface DistanceRule<Kind extends string = string> extends RuleOptions, Selector<Kind>, MetricField {
  readonly rule: 'near' | 'away-from';
  /** Between the nearest cells of the two. Touching is 1. */
  readonly distance: number;
}

function blamesWhole(problem: Problem, holds: (subject: Subject) => boolean): Check {
  return (subject) => (holds(subject) ? undefined : { ...problem, cells: subject.plot.cells });
}

function distanceFields(names: Names): s.AnyFields {
  return { ...selectorFields(names), distance: s.distance, ...metricField };
}

function watchDistance(helps: boolean): RuleType<DistanceRule>['watch'] {
  return (entry, watcher, core) => {
    const matcher = new Matcher(core, entry);
    matcher.watch(watcher, matcher.reach(entry.distance), helps);
  };
}

function cellCount(distance: number): string {
  return distance === 1 ? '1 cell' : `${distance} cells`;
}

const nextTo: RuleType<NextToRule> = {
  name: 'next-to',
  fields: (names) => ({ ...selectorFields(names), diagonal: s.optional(s.flag) }),
  watch: (entry, watcher, core) => new Matcher(core, entry).watch(watcher, 1, true),
  compile(entry, core) {
    const matcher = new Matcher(core, entry);
    const withCorners = entry.diagonal ?? false;
    const problem = { code: 'next-to', message: `Must be next to ${matcher.label}`, params: matcher.params };
    const holds = ({ row, plot }: Subject): boolean =>
      plot
        .border(withCorners)
        .some((cell) => matcher.matchesCell(row, cell) || matcher.matchesAround(row, cell));
    return { check: blamesWhole(problem, holds), needsOthers: matcher.wantsBuildings };
  },
};

const near: RuleType<DistanceRule> = {
  name: 'near',
  fields: distanceFields,
  watch: watchDistance(true),
  compile(entry, core) {
    const { distance } = entry;
    const matcher = new Matcher(core, entry);
    const message = `Must be within ${cellCount(distance)} of ${matcher.label}`;
    const problem = { code: 'near', message, params: { ...matcher.params, distance } };
    const check = blamesWhole(problem, (subject) => matcher.someWithin(subject, distance));
    return { check, needsOthers: matcher.wantsBuildings };
  },
};

const awayFrom: RuleType<DistanceRule> = {
  name: 'away-from',
  fields: distanceFields,
  watch: watchDistance(false),
  compile(entry, core) {
    const { distance } = entry;
    const matcher = new Matcher(core, entry);
    const message = `Must be at least ${cellCount(distance)} from ${matcher.label}`;
    const problem = { code: 'away-from', message, params: { ...matcher.params, distance } };
    return { check: blamesWhole(problem, (subject) => !matcher.someWithin(subject, distance, true)) };
  },
};

export const neighbourRules: readonly RuleType[] = [nextTo, near, awayFrom];
