import type { BuildTool, Command, Feature, PanelAction } from '../../index.js';
import type { StateDefinitions } from '../../world/feature-value.js';
import { actionView } from './panel-actions.js';
import { type Child, h } from './view.js';
import type { Wording } from './wording.js';

type AnyFeature = Feature<
  StateDefinitions,
  { readonly type: `${string}:${string}`; readonly [parameter: string]: unknown }
>;

/** A button of the game's own in the panel. Give it the game's features, and the compiler checks the command. */
export interface BuildingAction<Game extends Feature = AnyFeature> {
  readonly label: string;
  readonly command: Command<string, string, Game>;
}

/** The game's own actions for the selected building, each with its preview. */
export class GameActions {
  private buttons: { label: string; action: PanelAction }[] = [];
  private building: number | undefined;
  /** The most that this selection has had, so that what lies below them stays put when one goes. */
  private rows = 0;
  private digest = '';

  /** Gives whether they look different now. */
  update(
    { world, player }: BuildTool,
    building: number | undefined,
    listed: readonly BuildingAction[],
  ): boolean {
    this.buttons = listed.map(({ label, command: given }) => {
      const command = given as Command;
      return { label, action: { command, report: world.preview(player, command) } };
    });
    this.rows = Math.max(building === this.building ? this.rows : 0, listed.length);
    this.building = building;
    const last = this.digest;
    this.digest = JSON.stringify(
      this.buttons.map(({ label, action: { command, report } }) => [
        label,
        command,
        report.cost,
        report.refund,
        report.issues,
      ]),
    );
    return this.digest !== last;
  }

  view(tool: BuildTool, words: Wording): Child {
    if (this.rows === 0) return undefined;
    const style = `grid-template-rows: repeat(${this.rows}, var(--action-height))`;
    const buttons = this.buttons.map(({ label, action }, index) =>
      actionView(tool, words, { type: action.command.type, key: String(index), label, action }),
    );
    return h('div', { part: 'actions game', key: 'game', style }, buttons);
  }
}
