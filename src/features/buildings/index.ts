import type { Feature } from '../../kernel/core.js';
import { Buildings } from './buildings.js';
import { checkKinds, kindFields } from './kind-fields.js';
import type { Row } from './row.js';
import { hashRow } from './saved-row.js';
import { buildingsSection } from './section.js';

export const buildingsFeature: Feature<Buildings> = {
  name: 'buildings',
  requires: ['clock', 'economy', 'terrain'],
  fields: (names) => ({ kind: kindFields(names) }),
  check: checkKinds,
  install(core) {
    const buildings = new Buildings(core);
    // An undo step holds whole rows, and takes them back through the rules of placement.
    core.state.declare<number, Row>({
      name: 'buildings',
      table: buildings.store.rows,
      encode: hashRow,
      undo: 'none',
    });
    core.state.declare({ name: 'nextId', table: buildings.nextId, undo: 'none' });
    core.state.addSection(buildingsSection(core, buildings));
    return buildings;
  },
};
