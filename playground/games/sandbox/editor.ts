import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { json } from '@codemirror/legacy-modes/mode/javascript';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorView, keymap, lineNumbers, tooltips } from '@codemirror/view';
import { classHighlighter, tags } from '@lezer/highlight';
import type { Fault } from 'groundplan';
import { button, el } from '../../shell/index.js';
import { assistance, type Names } from './assistance.js';

/** Typing must rest this long before the text is tried. */
const SETTLE_MILLISECONDS = 250;
const MOST_ROWS = 20;
const TOKEN = /^("(?:[^"\\]|\\.)*"?|[\w.-]+|.?)/;

/** A fault or warning, with a button that mends it where there is one. */
export interface Remark extends Fault {
  readonly remedy?: HTMLElement;
}

export interface EditorOptions {
  readonly text: string;
  /** Hears every change at once. */
  onInput(text: string): void;
  /** Hears the text once typing has rested. */
  onSettle(text: string): void;
  getNames(): Names;
}

/** The catalog's text, with completion, and a verdict below that lists each fault. */
export class Editor {
  readonly element: HTMLElement;
  private readonly view: EditorView;
  private readonly verdict = el('div', { className: 'verdict', role: 'status' });
  private timer: number | undefined;

  constructor({ text, onInput, onSettle, getNames }: EditorOptions) {
    const listener = EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      onInput(this.text);
      window.clearTimeout(this.timer);
      this.timer = window.setTimeout(() => onSettle(this.text), SETTLE_MILLISECONDS);
    });
    this.view = new EditorView({
      doc: text,
      extensions: [
        [
          lineNumbers(),
          history(),
          indentOnInput(),
          bracketMatching(),
          closeBrackets(),
          EditorView.lineWrapping,
        ],
        // This mode, unlike the one for strict JSON, knows comments.
        [
          StreamLanguage.define({ ...json, tokenTable: { property: tags.propertyName } }),
          syntaxHighlighting(classHighlighter),
        ],
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': 'Catalog' }),
        [EditorView.darkTheme.of(true), tooltips({ position: 'fixed' }), assistance(getNames), listener],
      ],
    });
    this.element = el('div', { className: 'editor' }, this.view.dom, this.verdict);
    // What is typed here must not also drive the game.
    this.view.dom.addEventListener('keydown', (event) => event.stopPropagation());
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Types over a part of the text, so that the editor's own undo can take it back. */
  type(insert: string, from = 0, to = this.text.length): void {
    this.view.dispatch({ changes: { from, to, insert } });
    this.goTo(from);
  }

  /** `inForce` names the catalog that holds meanwhile. */
  showFaults(faults: readonly Remark[], inForce: string): void {
    const count = faults.length === 1 ? 'One fault' : `${faults.length} faults`;
    this.show(el('p', { className: 'bad' }, `${count}. ${inForce} stays in force.`), faults, 'error', []);
  }

  showAccepted(warnings: readonly Remark[], losses: readonly string[]): void {
    const heading =
      losses.length === 0 ? 'This catalog is in force.' : 'This catalog is in force, but leaves out:';
    this.show(el('p', { className: 'good' }, heading), warnings, 'warning', losses);
  }

  private show(
    heading: HTMLElement,
    all: readonly Remark[],
    severity: Diagnostic['severity'],
    losses: readonly string[],
  ): void {
    const remarks = all.slice(0, MOST_ROWS);
    const rows = remarks.flatMap((remark) => {
      const { line, column = 1, path, message, remedy } = remark;
      const place = line === undefined ? 'The catalog' : `Line ${line}, column ${column}`;
      const row = button('', () => this.goTo(this.offsetOf(remark)), `fault ${severity}`);
      row.append(el('b', {}, place), path ? ` ${path}: ${message}` : ` ${message}`);
      return remedy ? [row, remedy] : row;
    });
    const lost = losses.slice(0, MOST_ROWS).map((loss) => el('p', { className: 'loss' }, loss));
    this.verdict.replaceChildren(heading, ...lost, ...rows);

    const { state } = this.view;
    const diagnostics = remarks.map((remark): Diagnostic => {
      const from = this.offsetOf(remark);
      const [token = ''] = TOKEN.exec(state.sliceDoc(from, state.doc.lineAt(from).to)) ?? [];
      return { from, to: from + token.length, severity, message: remark.message };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  private offsetOf({ line = 1, column = 1 }: Fault): number {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return Math.min(from + column - 1, to);
  }

  private goTo(offset: number): void {
    const anchor = Math.min(offset, this.view.state.doc.length);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.view.focus();
  }
}
