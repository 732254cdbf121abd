import { getKinds, type RuleDefinition, type World } from '../world/index.js';

/** Of all rules, only a game's own can read the clock. */
function hasCustomRule(rules: readonly RuleDefinition[] = []): boolean {
  return rules.some(
    (entry) => entry.rule.includes(':') || hasCustomRule((entry as { rules?: RuleDefinition[] }).rules),
  );
}

/**
 * Calls the listener after each command that may have changed a preview, a menu or a panel. It stays silent for an
 * `advance` in which only time and progress moved on. Gives the function that unsubscribes.
 */
export function watchWorld(world: World, listener: () => void): () => void {
  const readsClock = getKinds(world).some(({ definition }) => hasCustomRule(definition.rules));
  let stirred = false;
  const stops = (['added', 'changed', 'removed', 'resources'] as const).map((type) =>
    world.on(type, () => {
      stirred = true;
    }),
  );
  stops.push(
    world.on('executed', ({ command }) => {
      if (command.type === 'advance' && !stirred && !readsClock) return;
      stirred = false;
      listener();
    }),
  );
  return () => {
    for (const stop of stops) stop();
  };
}
