import type { ToolInput } from 'groundplan';
import { openDialog } from './dialog.js';
import { el } from './dom.js';

/** A part of the help overlay. */
export interface HelpSection {
  readonly title: string;
  /** Paragraphs. */
  readonly text?: readonly string[];
  /** What each action is called, and its inputs. */
  readonly keys?: readonly (readonly [label: string, ...inputs: string[]])[];
}

const INPUT_NAMES: Readonly<Record<string, string>> = {
  MouseLeft: 'Click',
  MouseRight: 'Right click',
  MouseMiddle: 'Middle click',
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

const CAMERA: HelpSection = {
  title: 'Looking around',
  keys: [
    ['Pan', 'Right drag', 'W A S D'],
    ['Zoom', 'Wheel', '+', '−'],
    ['This help', 'H', '?'],
  ],
};

const TOUCH: HelpSection = {
  title: 'By touch',
  text: ['Tap to aim or drag out a shape, then tap it again or press Confirm. Two fingers pan and zoom.'],
};

/** How to look round a flat map. */
export const PANNING_HELP: readonly HelpSection[] = [TOUCH, CAMERA];

function toolSection(input: ToolInput): HelpSection {
  const keys = [...input.bindings(), ...input.storeyBindings()].map(({ label, inputs }) => {
    const names = inputs.filter((name) => !name.startsWith('Pad')).map((name) => INPUT_NAMES[name] ?? name);
    return [label, ...names] as const;
  });
  return { title: 'Building', keys };
}

function sectionView({ title, text = [], keys = [] }: HelpSection): HTMLElement {
  const rows = keys.map(([label, ...inputs]) =>
    el('div', {}, el('dt', {}, label), el('dd', {}, ...inputs.map((name) => el('kbd', {}, name)))),
  );
  const paragraphs = text.map((paragraph) => el('p', {}, paragraph));
  return el('section', {}, el('h3', {}, title), ...paragraphs, rows.length > 0 && el('dl', {}, ...rows));
}

export function openHelp(own: readonly HelpSection[], input: ToolInput | undefined): void {
  const sections = [...own, ...(input ? [toolSection(input)] : [])];
  openDialog('How to play', ...sections.map(sectionView)).classList.add('help');
}
