/** What each built-in rule asks for, as the JSON Schema and the reference say it. No game needs these at run time. */
export const RULE_DESCRIPTIONS: Readonly<Record<string, string>> = {
  'on-terrain':
    'Every cell is on one of the terrains. The kind may stand on them even if they are not buildable.',
  'not-on-terrain': 'No cell is on any of the terrains.',
  'in-zone': 'Every cell is in the zone.',
  'at-edge':
    'Some cell is in the zone and shares a side with a cell that is not. Without a zone, the same for the map.',
  'max-slope': "The map's heights make no cell under it steeper than this many degrees.",
  'next-to': 'It shares a side with something that the selector matches, or also a corner with `diagonal`.',
  near: 'Something that the selector matches is at most `distance` away. Touching is 1.',
  'away-from': 'Everything that the selector matches is at least `distance` away. Touching is 1.',
  'on-building':
    'All of it lies on buildings that the selector matches, on lower layers of its own storey. It may then stand on unbuildable ground. What lies wholly on one building moves with it. An edge may lie on that edge or on either of its cells, and a face needs a match on its edge.',
  supported:
    'Each cell is within `span` side steps, over its own layer, of one that rests on a match on the storey below. The ground is no match. A cell rests on that cell or on its edges, so a wall holds up the cells on both sides. An edge rests on that edge or on either of its cells.',
  limit:
    'There are at most `max` of this kind, or with its `tags`, in the `scope`, by default for each player. Sites count unless `finished` is set, and so does what was upgraded from it.',
  requires:
    "There is a finished building, or `count` of them, for each of `kinds` and `tags` in the `scope`, by default among the player's. The player has each of `flags`.",
  all: 'All of the rules hold.',
  any: 'At least one of the rules holds.',
  not: 'None of the rules holds. Give it a `message`, since it cannot say much by itself.',
  'in-enclosure': 'Every cell is in an enclosure, or with `roofed` in one that is wholly covered.',
  'in-territory':
    "Every cell belongs to one of the player's cities. For a city's order, it belongs to that city.",
  explored: 'The player, or an ally, has explored every cell. Using it turns fog on, unless `fog` is false.',
  'keep-routes-open':
    "It cuts no spawn off from its route, and shuts no walker of a route in. It is judged when a player places, moves, upgrades to or from, pastes or removes the kind, on undo and redo, and when a player's command makes one fall. A spawn that was already cut off forbids nothing, and an undo may cut off again only the spawns that its step had opened.",
  'clear-of-units':
    'No live unit stands on a cell that the building would close to it. Removing or moving it is judged too, for bridges.',
  'exits-open':
    "Each exit, a `+` of the footprint, is walkable for the building's owner, or on one of the terrains, and leads at least `distance` steps away by the shortest walk. With `whenBroken: 'refuse'`, the owner's team cannot seal it later.",
};
