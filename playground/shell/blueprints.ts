import { type BuildTool, decodeBlueprint, encodeBlueprint } from 'groundplan';
import { openDialog } from './dialog.js';
import { button, el } from './dom.js';
import { showError } from './toasts.js';

/** Shows what the tool last copied as text to share, and takes such text to paste. */
export function openBlueprints(tool: BuildTool): void {
  const { blueprint } = tool.state;
  const field = el('textarea', { rows: 5, ariaLabel: 'Blueprint', placeholder: 'gp1.…', spellcheck: false });
  const status = el('p', { role: 'status', className: 'status' });
  try {
    field.value = blueprint ? encodeBlueprint(blueprint) : '';
  } catch (error) {
    showError('What you copied cannot be shared.', error);
  }

  async function copyText(): Promise<void> {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = 'Copied.';
    } catch {
      status.textContent = 'This browser keeps its clipboard shut. Copy the selected text yourself.';
    }
  }

  function build(): void {
    try {
      tool.paste(decodeBlueprint(tool.world, field.value));
      dialog.close();
    } catch (error) {
      status.textContent = (error as Error).message;
    }
  }

  const lead = blueprint
    ? 'This is the area that you last copied.'
    : 'Copy an area, and its text shows here.';
  const dialog = openDialog(
    'Share a blueprint',
    el('p', {}, `${lead} Send it to a friend, or put theirs here and build it.`),
    field,
    status,
    el('footer', {}, button('Copy text', copyText), button('Build it', build, 'primary')),
  );
  field.focus();
  field.select();
}
