import type { Fault } from 'groundplan';
import { button, el } from '../../shell/index.js';

/** Typing must rest this long before the text is tried. */
const SETTLE_MILLISECONDS = 250;
const MOST_FAULTS = 20;
const TOKEN =
  /(?<comment>\/\/.*)|(?<key>"(?:[^"\\]|\\.)*"(?=\s*:))|(?<text>"(?:[^"\\]|\\.)*"?)|(?<value>[\w.-]+)|\s+|./g;

/** One line in colour, with the token under each fault underlined. */
function lineView(text: string, faults: readonly Fault[]): HTMLElement {
  const tokens = [...text.matchAll(TOKEN)].map(({ 0: token, index, groups = {} }) => {
    const className = Object.keys(groups).find((name) => groups[name]) ?? '';
    const isAtFault = faults.some(({ column = 0 }) => column > index && column <= index + token.length);
    return el(isAtFault ? 'mark' : 'span', { className }, token);
  });
  return el('div', { className: faults.length > 0 ? 'at-fault' : '' }, ...tokens);
}

/** A text field over a coloured copy of its text, which shows each fault where it lies. */
export class Editor {
  readonly element: HTMLElement;
  private readonly field = el('textarea', { ariaLabel: 'Catalog', spellcheck: false, autocapitalize: 'off' });
  private readonly copy = el('div', { className: 'copy', ariaHidden: 'true' });
  private readonly verdict = el('div', { className: 'verdict', role: 'status' });
  private timer: number | undefined;

  constructor(text: string, onChange: (text: string) => void) {
    const sheet = el('div', { className: 'sheet' }, this.copy, this.field);
    this.element = el(
      'div',
      { className: 'editor' },
      el('div', { className: 'scroll' }, sheet),
      this.verdict,
    );
    this.field.value = text;
    this.field.addEventListener('input', () => {
      this.paint([]);
      window.clearTimeout(this.timer);
      this.timer = window.setTimeout(() => onChange(this.text), SETTLE_MILLISECONDS);
    });
    this.paint([]);
  }

  get text(): string {
    return this.field.value;
  }

  /** Types over a part of the text, so that the field's own undo can take it back. */
  type(text: string, from = 0, to = this.text.length): void {
    this.field.focus({ preventScroll: true });
    this.field.setSelectionRange(from, to);
    document.execCommand('insertText', false, text);
    this.goTo(this.text.slice(0, from).split('\n').length, 1);
  }

  showFaults(faults: readonly Fault[]): void {
    this.paint(faults);
    const rows = faults.slice(0, MOST_FAULTS).map(({ line, column = 1, path, message }) => {
      const place = line === undefined ? 'The catalog' : `Line ${line}, column ${column}`;
      const row = button('', () => line && this.goTo(line, column), 'fault');
      row.append(el('b', {}, place), path ? ` ${path}: ${message}` : ` ${message}`);
      return row;
    });
    const count = faults.length === 1 ? 'One fault' : `${faults.length} faults`;
    this.verdict.replaceChildren(
      el('p', { className: 'bad' }, `${count}. The last good catalog stays in force.`),
      ...rows,
    );
  }

  showAccepted(losses: readonly string[]): void {
    const heading =
      losses.length === 0 ? 'This catalog is in force.' : 'This catalog is in force, but leaves out:';
    const rows = losses.slice(0, MOST_FAULTS).map((loss) => el('p', { className: 'loss' }, loss));
    this.verdict.replaceChildren(el('p', { className: 'good' }, heading), ...rows);
  }

  private goTo(line: number, column: number): void {
    const before = this.text.split('\n').slice(0, line - 1);
    const offset = before.reduce((sum, text) => sum + text.length + 1, column - 1);
    this.field.focus({ preventScroll: true });
    this.field.setSelectionRange(offset, offset);
    this.copy.children[line - 1]?.scrollIntoView({ block: 'center' });
  }

  private paint(faults: readonly Fault[]): void {
    const on = (at: number): Fault[] => faults.filter(({ line }) => line === at + 1);
    this.copy.replaceChildren(...this.text.split('\n').map((text, at) => lineView(text, on(at))));
  }
}
