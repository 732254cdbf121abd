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
    'All of it lies on buildings that the selector matches, on lower layers. It may then stand on unbuildable ground. What lies wholly on one building moves with it.',
  supported:
    'Each cell is within `span` side steps, over its own layer, of one that rests on a match on the storey below. The ground is no match.',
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
    'It cuts no spawn off from its route, and shuts no walker of a route in. Removing it is judged too, for bridges.',
  'clear-of-units':
    'No live unit stands on a cell that the building would close to it. Removing or moving it is judged too, for bridges.',
  'exits-open': 'Each exit is walkable, or on one of the terrains, and leads at least `distance` steps away.',
};
