import type { ModifierDefinition } from '../world/index.js';
import type { Picker } from './picker.js';

function modifierFor(pick: Picker, isForBuilding: boolean): ModifierDefinition {
  const { dice, vocabulary } = pick;
  const resource = dice.pick(vocabulary.resources);
  const kind = dice.pick(vocabulary.kinds)?.kind;
  const percent = dice.below(150) - 50;
  const changes: ModifierDefinition[] = [
    { percent: { cost: percent, buildTime: percent } },
    { multiply: { speed: percent + 50 } },
    { percent: { yields: percent, upkeep: -percent } },
    { percent: { supply: percent, demand: -percent } },
    { add: { yields: resource === undefined ? {} : { [resource]: dice.below(4) - 1 } } },
  ];
  const change = dice.pick(changes) as ModifierDefinition;
  const isAura = isForBuilding && change.percent?.supply === undefined && dice.chance(50);
  return {
    ...change,
    ...(isAura && { distance: dice.below(4) }),
    ...(kind !== undefined && dice.chance(30) && { to: { kinds: [kind] } }),
    ...(dice.chance(20) && { when: { notFlags: vocabulary.flags.slice(-1) } }),
  };
}

/** The fields of a `set-modifiers` that sets, replaces or clears a list. */
export function setModifiers(pick: Picker): Record<string, unknown> {
  const { dice } = pick;
  const isForBuilding = dice.chance(50);
  return {
    ...(isForBuilding ? { id: pick.id() } : { player: pick.player }),
    name: dice.pick(['mood', 'weather']),
    modifiers: Array.from({ length: dice.below(3) }, () => modifierFor(pick, isForBuilding)),
  };
}
