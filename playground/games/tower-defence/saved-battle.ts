import { nextStep, type World } from 'groundplan';
import { type BattleState, WAVE_COUNT } from './battle.js';
import { BREEDS, type Creep } from './creeps.js';

function isSound(world: World, state: BattleState): boolean {
  const isBreed = (breed: string): boolean => Object.hasOwn(BREEDS, breed);
  function isCreep({ id, breed, health, fullHealth, progress, remaining, from, to }: Creep): boolean {
    const hasNumbers = [id, health, fullHealth, progress, remaining, from.at.x, from.at.y].every(
      Number.isFinite,
    );
    return hasNumbers && isBreed(breed) && nextStep(world, to) !== null;
  }
  const { phase, wave, countdown, hatched, waiting, creeps, reloads } = state;
  return (
    ['building', 'fighting', 'won', 'lost'].includes(phase) &&
    [wave, hatched, countdown ?? 0, ...Object.values(reloads)].every(Number.isFinite) &&
    wave <= WAVE_COUNT &&
    waiting.every(isBreed) &&
    creeps.every(isCreep)
  );
}

/** Checks the battle that was saved beside a world, and throws if it cannot be played on. */
export function readBattle(world: World, saved: unknown): BattleState {
  try {
    if (isSound(world, saved as BattleState)) return saved as BattleState;
  } catch {
    // A missing field is damage like any other.
  }
  throw new Error('The waves and creeps in this save are damaged.');
}
