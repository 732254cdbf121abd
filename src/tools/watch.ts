import { getKinds, type RuleDefinition, type World } from '../world/index.js';

/** Of all rules, only a game's own can read the clock. */
function hasCustomRule(rules: readonly RuleDefinition[] = []): boolean {
  return rules.some(
    (entry) => entry.rule.includes(':') || hasCustomRule((entry as { rules?: RuleDefinition[] }).rules),
  );
}

/** What a timer or a completion can change within an `advance`. */
const CHANGES = ['added', 'changed', 'removed', 'resources', 'state', 'terrain', 'zone', 'flags'] as const;

/**
 * Calls the listener after each command that may have changed a preview, a menu or a panel. It stays silent for an
 * `advance` in which only time and progress moved on, unless the catalog has a custom rule, which may read the clock.
 * If a command of the game's own reads the clock, preview it after every `advance`. Gives the function that
 * unsubscribes.
 */
export function watchWorld(world: World, listener: () => void): () => void {
  return watchPreviews(world, listener, () => false);
}

/** As `watchWorld`, but it skips nothing while a game's command is previewed, which may read the clock or a timer. */
export function watchPreviews(world: World, listener: () => void, hasGameCommand: () => boolean): () => void {
  const readsClock = getKinds(world).some(({ definition }) => hasCustomRule(definition.rules));
  let stirred = false;
  const stops = CHANGES.map((type) =>
    world.on(type, () => {
      stirred = true;
    }),
  );
  stops.push(
    world.on('executed', ({ command }) => {
      if (command.type === 'advance' && !stirred && !readsClock && !hasGameCommand()) return;
      stirred = false;
      listener();
    }),
  );
  return () => {
    for (const stop of stops) stop();
  };
}
