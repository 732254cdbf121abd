import type { MountedUi } from 'groundplan/ui';

/** Gives the build menu a button for every mode, and for undo and redo. */
export function showAllTools({ menu }: MountedUi): void {
  menu.actions = ['move', 'upgrade', 'copy', 'paste', 'demolish', 'undo', 'redo'];
}
