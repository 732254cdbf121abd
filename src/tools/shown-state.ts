import { same } from './same.js';
import type { ToolState } from './state.js';
import type { BuildTool } from './types.js';

/**
 * A tool's state as the player is shown it. Just after a click, what it built is in the way of the ghost, and a red
 * ghost would make the click look refused. So that ghost is left out until the aim changes or a click is refused.
 */
export class ShownState<Kind extends string = string> {
  private afterCommit: ToolState<Kind> | undefined;
  private ghostless: { readonly of: ToolState<Kind>; readonly shown: ToolState<Kind> } | undefined;
  private readonly subscriptions: (() => void)[];

  constructor(private readonly tool: BuildTool<Kind>) {
    const forget = (): void => {
      this.afterCommit = undefined;
    };
    // A click changes the state before it is told of, so its ghost is that of the state before last.
    let latest = tool.state;
    let earlier = latest;
    this.subscriptions = [
      tool.on('changed', (state) => {
        earlier = latest;
        latest = state;
      }),
      tool.on('committed', ({ command }) => {
        if (same(command, earlier.command)) this.afterCommit = tool.state;
      }),
      tool.on('refused', forget),
      tool.on('started', forget),
    ];
  }

  /** It is the same object until something changes. */
  get(): ToolState<Kind> {
    const { state } = this.tool;
    if (!same(state.command, this.afterCommit?.command)) this.afterCommit = undefined;
    if (!this.afterCommit || state.report?.ok !== false) return state;
    if (this.ghostless?.of !== state)
      this.ghostless = { of: state, shown: { ...state, ghost: [], cells: [], report: undefined } };
    return this.ghostless.shown;
  }

  dispose(): void {
    for (const stop of this.subscriptions) stop();
  }
}
