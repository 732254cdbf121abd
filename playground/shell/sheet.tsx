// Parts for a game's own panels, in Preact.
import type { Amounts } from 'groundplan';
import { type ComponentChildren, type JSX, render } from 'preact';
import { resourceArt } from '../art/index.js';
import type { Board } from './board.js';
import { signed } from './dom.js';
import { Pictures } from './pictures.js';
import './sheet.css';

const resources = new Pictures(resourceArt);

/** Shows a view in `parent` for as long as the game is played. Gives the function that brings it up to date. */
export function showView(board: Board, parent: HTMLElement, view: () => ComponentChildren): () => void {
  const host = parent.appendChild(document.createElement('div'));
  host.className = 'view';
  // A click leaves the focus where it was, so that the keys go on driving the build tool.
  host.addEventListener('mousedown', (event) => event.preventDefault());
  board.playing.addEventListener('abort', () => {
    render(null, host);
    host.remove();
  });
  function update(): void {
    if (!board.playing.aborted) render(view(), host);
  }
  // The rest of a double click may come before the next frame, and must not find a button that is out of date.
  host.addEventListener('click', update);
  return update;
}

export function ResourceIcon({ name }: { name: string }): JSX.Element {
  return <img class="resource" src={resources.icon(name)} alt={name} />;
}

/** A price or, with `gains`, an income. */
export function Figures({ of, gains = false }: { of: Amounts; gains?: boolean }): JSX.Element {
  return (
    <span class="figures">
      {Object.entries(of).map(([resource, amount]) => (
        <span key={resource}>
          {gains ? signed(amount, 1) : amount}
          <ResourceIcon name={resource} />
        </span>
      ))}
    </span>
  );
}

/** `share` runs from 0 to 1. */
export function Bar({ share }: { share: number }): JSX.Element {
  return <progress value={share} />;
}

interface RowProps {
  readonly icon: string;
  readonly title: string;
  /** Goes under the title. */
  readonly note?: ComponentChildren;
  /** Shown beside the panel while the row is pointed at. */
  readonly tip?: ComponentChildren;
  readonly children?: ComponentChildren;
}

function alignTip({ currentTarget: row }: { currentTarget: HTMLElement }): void {
  row.style.setProperty('--row-top', `${row.getBoundingClientRect().top}px`);
}

/** One line of a list, with its children at the right. */
export function Row({ icon, title, note, tip, children }: RowProps): JSX.Element {
  return (
    <li class="row" aria-label={title} onPointerEnter={alignTip} onFocusIn={alignTip}>
      <img src={icon} alt="" />
      <div class="words">
        <b>{title}</b>
        <small>{note}</small>
      </div>
      {children}
      {tip && (
        <div class="tip card" role="tooltip">
          <b>{title}</b>
          {tip}
        </div>
      )}
    </li>
  );
}
