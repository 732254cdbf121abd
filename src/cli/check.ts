import { describeFault, quote } from '../content/faults.js';
import { findUnknownZones } from '../importers/index.js';
import { checkCatalog } from '../importers/open-content.js';
import { locateFaults } from '../importers/text/locate.js';
import { Source } from '../importers/text/source.js';
import { type CatalogDefinition, ContentError } from '../world/index.js';
import { readInput } from './files.js';
import { CATALOG_HELP, CATALOG_OPTIONS, openCatalog, openMap, playersOn, startWorld } from './game-input.js';
import { findCostsAboveCaps } from './lint/caps.js';
import { type Finding, finding } from './lint/finding.js';
import { findKindsThatFitNowhere } from './lint/fit.js';
import { findGenerousRefunds } from './lint/refunds.js';
import { findClosedRoutes } from './lint/routes.js';
import { findUnreachableKinds } from './lint/tech-tree.js';
import { MAP_HELP, MAP_OPTIONS, mapOptions } from './map-input.js';
import type { Invocation, Subcommand } from './subcommand.js';
import { counted } from './terminal.js';

export const subcommand: Subcommand = {
  help: `Usage: groundplan check CATALOG [MAP] [OPTIONS]

Finds names that lead nowhere, refunds above the cost and kinds that no player can get.
With a map, also finds kinds that fit nowhere and routes that are closed from the start.
Kinds are judged with all that they inherit.

Errors:
  invalid            A syntax error, an unknown field or name, or a building that does not fit
  refund-above-cost  A refund of more than 100%
  no-way-in          A kind that no player can get, through "requires", upgrades, "in-enclosure"
                     or what it must rest on. The game is trusted to grant flags, and to place
                     the kinds that are neither placeable nor upgrades
  fits-nowhere       A kind with no place on the empty map, however it is turned. Only rules
                     about the ground are judged
  route-closed       A spawn with no way to a goal at the start

Warnings:
  cost-above-cap     A kind that is paid for at once costs more than a cap that nothing raises
  unknown-zone       A rule names a zone that the map lacks
  unchecked-rule     A custom rule that --features did not supply
  unchecked-field    A field with a colon in its name, whose feature --features did not supply

Options:
${CATALOG_HELP}
${MAP_HELP}
  --strict           Fail on warnings too`,
  options: { ...CATALOG_OPTIONS, ...MAP_OPTIONS, strict: { type: 'boolean' } },
  positionals: [1, 2],

  async run(invocation) {
    const findings: Finding[] = [];
    try {
      await lint(invocation, findings);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      for (const fault of error.faults) findings.push({ severity: 'error', code: 'invalid', ...fault });
    }
    const errors = findings.filter(({ severity }) => severity === 'error').length;
    const ok = (invocation.flag('strict') ? findings.length : errors) === 0;
    const lines = findings.map((found) => `${found.severity}: ${describeFault(found)}`);
    const total = `${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')}`;
    invocation.print([...lines, total].join('\n'), { ok, findings });
    return ok;
  },
};

/** Adds to `findings` as it goes, so that a bad map does not hide what is wrong with the catalog. */
async function lint(invocation: Invocation, findings: Finding[]): Promise<void> {
  const [catalogFile, mapFile] = invocation.positionals as [string, string?];
  const game = await openCatalog(catalogFile, invocation);
  const { catalog } = game;
  // A value is judged where it is written, and a kind with all that it inherits.
  const resolved: CatalogDefinition = checkCatalog(catalog, game).catalog;
  const source = new Source(readInput(catalogFile), 'catalog', catalogFile);
  const add = (found: readonly Finding[]): void => {
    for (const one of found) findings.push(one);
  };
  const unchecked = [
    ...game.assumed.map((rule) =>
      finding(
        'warning',
        'unchecked-rule',
        [],
        `the custom rule ${quote(rule)} was not checked; pass --rules or --features`,
      ),
    ),
    ...game.unchecked.map((field) =>
      finding('warning', 'unchecked-field', [], `the field ${quote(field)} was not checked; pass --features`),
    ),
  ];
  add(locateFaults(source, [...unchecked, ...findGenerousRefunds(catalog), ...findCostsAboveCaps(resolved)]));

  const opened =
    mapFile === undefined ? undefined : await openMap(mapFile, catalog, mapOptions(invocation, catalogFile));
  add(locateFaults(source, findUnreachableKinds(resolved, opened?.map)));
  if (!opened) return;
  const { map } = opened;
  const zones = findUnknownZones(source.text, map, { file: catalogFile });
  add(zones.map((fault) => ({ severity: 'warning', code: 'unknown-zone', ...fault })));
  const world = startWorld(game, opened, playersOn(map));
  add(locateFaults(source, findKindsThatFitNowhere(resolved, map)));
  add(opened.locate(findClosedRoutes(world, map)));
}
