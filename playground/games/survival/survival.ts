import { HOST } from 'groundplan';
import { type Camp, PLAYER } from './camp.js';
import { spoilsInData } from './chests.js';
import { Raid } from './raid.js';
import { Settlers } from './settlers.js';
import { type State, type TimeOfDay, timeOfDay } from './state.js';
import { growWilds } from './wilds.js';

export const HINT =
  'Build two watchtowers next to the fire, and a wall round them all, before dusk. Click trees and boulders to gather more.';
export const SUPPER = 10;
/** The seconds of a day or night that a skip leaves to be played. */
const LAST_SECONDS = 2;

/** The turn of days and nights. It draws nothing. */
export class Survival {
  readonly raid: Raid;
  readonly settlers: Settlers;
  #clock: number;
  #isHungry: boolean;
  #isLost: boolean;

  constructor(
    readonly camp: Camp,
    saved: State,
    private readonly tell: (news: string) => void,
  ) {
    this.#clock = saved.clock;
    this.#isHungry = saved.isHungry;
    this.#isLost = saved.isLost;
    this.raid = new Raid(camp, saved.raiders);
    this.settlers = new Settlers(camp);
    // Undoing a step that version 0.1 saved can bring back a chest of that time, and no effect hears an undo.
    camp.world.on('added', ({ building }) => {
      if (spoilsInData(building) > 0) camp.world.execute(HOST, { type: 'survival:carry-over' });
    });
  }

  get time(): TimeOfDay {
    return timeOfDay(this.#clock);
  }

  get isLost(): boolean {
    return this.#isLost;
  }

  get state(): State {
    const raiders = this.raid.raiders.map(({ at, health }) => ({ at, health }));
    return { clock: this.#clock, isHungry: this.#isHungry, isLost: this.#isLost, raiders };
  }

  /** Skips to the last seconds of the day, or of a night whose raiders are all down. */
  skip(): void {
    const seconds = this.time.left - LAST_SECONDS;
    if (seconds > 0 && this.raid.raiders.length === 0) this.step(seconds);
  }

  step(seconds: number): void {
    if (this.#isLost) return;
    const wasNight = this.time.isNight;
    this.#clock += seconds;
    this.camp.world.advance(seconds);
    const { day, isNight } = this.time;
    this.#isLost = isNight && this.camp.isRazed;
    if (this.#isLost) return;
    if (isNight && !wasNight) this.#dusk(day);
    if (wasNight && !isNight) this.#dawn(day);
    this.raid.step(seconds, this.#isHungry);
    this.settlers.step(seconds, isNight);
  }

  #dusk(night: number): void {
    const supper = this.camp.world.execute(HOST, {
      type: 'spend',
      player: PLAYER,
      resources: { food: SUPPER },
    });
    this.#isHungry = !supper.ok;
    this.raid.begin(night);
    const { length } = this.raid.raiders;
    this.tell(length > 0 ? `Night ${night}: ${length} raiders are coming.` : `Night ${night} is quiet.`);
    if (this.#isHungry) this.tell('There was no supper, so the watchtowers shoot at half speed.');
  }

  #dawn(day: number): void {
    const { world, heart } = this.camp;
    this.raid.end();
    this.#isLost = this.camp.tagged('fire').length === 0;
    if (this.#isLost) return;
    // The fires have seen the camp through the night, so they can no longer be undone.
    for (const { id } of this.camp.tagged('fire')) world.execute(HOST, { type: 'mark-used', id });
    if (heart) growWilds(world, heart, day, 16);
    this.tell(`Day ${day}. The fire still burns.`);
  }
}
