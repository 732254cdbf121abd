import type { RouteDefinition } from '../../content/map-definition.js';
import type { Cell } from '../../space/cell.js';
import { toNumber } from '../text/loose-value.js';
import { findProperty, type MapObject, nameProperty } from './map-object.js';

/** What an object's name says of its part in a route. */
export interface MarkerName {
  readonly role: 'spawn' | 'goal' | 'checkpoint';
  /** Empty when it names none. */
  readonly route: string;
  readonly order: number;
  readonly player: string | undefined;
}

export interface Marker extends MarkerName {
  readonly cells: readonly Cell[];
}

const MARKER = /^(spawn|exit|goal|checkpoint)(?:[ _-]?point|er)?(.*)$/i;
const UNNAMED_ROUTE = 'main';

function splitName(name: string): { word: string; rest: string } | undefined {
  const [, word, rest] = MARKER.exec(name) ?? [];
  // "goalkeeper" is another word, where "goalNorth" is a goal.
  if (word === undefined || rest === undefined || /^\p{Ll}{2}/u.test(rest)) return undefined;
  return { word: word.toLowerCase(), rest: rest.replace(/^[\s_.:#-]+/, '') };
}

/** Reads names such as `spawn_a`, `Exit` and `checkpoint_a_2`, from an object's name or else its class. */
export function readMarkerName({ name, className, properties }: MapObject): MarkerName | undefined {
  const byName = splitName(name);
  const parts = byName ?? splitName(className);
  if (!parts) return undefined;
  const role = parts.word === 'exit' ? 'goal' : (parts.word as MarkerName['role']);
  const suffix = (byName ? parts.rest : parts.rest || name).toLowerCase();
  const [ending = '', number = '0'] = (role === 'checkpoint' && /[\s_-]?(\d{1,9})$/.exec(suffix)) || [];
  return {
    role,
    route: nameProperty(properties, 'route') ?? suffix.slice(0, suffix.length - ending.length),
    order: toNumber(findProperty(properties, 'order') ?? number) || 0,
    player: nameProperty(properties, 'player'),
  };
}

/**
 * One route for each name among the spawns. It ends at the goals of its own name and those with none; when
 * there are no such goals, any goal will do. `spend` hears the size of each route before the next is made.
 */
export function joinRoutes(
  markers: readonly Marker[],
  spend: (work: number, cells: number) => void,
): Map<string, RouteDefinition> {
  const withRole = (role: Marker['role']): Marker[] => markers.filter((marker) => marker.role === role);
  const cellsOf = (some: readonly Marker[]): Cell[] => some.flatMap(({ cells }) => cells);
  const spawns = withRole('spawn');
  const goals = withRole('goal');
  const checkpoints = withRole('checkpoint').sort((a, b) => a.order - b.order);
  const nameOf = ({ route }: Marker): string => route || UNNAMED_ROUTE;
  const names = new Set(spawns.map(nameOf));

  const routes = new Map<string, RouteDefinition>();
  if (goals.length === 0) return routes;
  for (const name of names) {
    const own = spawns.filter((spawn) => nameOf(spawn) === name);
    const ownGoals = goals.filter(({ route }) => route === name || route === '');
    const via = checkpoints
      .filter(({ route }) => route === name || !names.has(route))
      .map(({ cells }) => cells[cells.length >> 1] as Cell);
    const to = cellsOf(ownGoals.length > 0 ? ownGoals : goals);
    const player = own.find((spawn) => spawn.player)?.player;
    spend(markers.length, via.length + to.length);
    routes.set(name, { from: cellsOf(own), ...(via.length > 0 && { via }), to, ...(player && { player }) });
  }
  return routes;
}
