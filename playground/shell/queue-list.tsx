import { type Building, getKind } from 'groundplan';
import type { ComponentChildren, JSX } from 'preact';
import type { Board } from './board.js';
import { whyStalled } from './job-words.js';
import { Bar, Row } from './sheet.js';

interface QueueProps {
  readonly board: Board;
  /** From `getQueue`. */
  readonly orders: readonly Building[];
  /** Puts an amount of game time into words. */
  readonly duration: (time: number) => string;
  readonly tip?: (order: Building) => ComponentChildren;
}

/** The orders in a queue, with buttons to bring one forward or cancel it. */
export function QueueList({ board, orders, duration, tip }: QueueProps): JSX.Element {
  const { world, tool, pictures } = board;
  const rows = orders.map((order, position) => {
    const { id, job, progress } = order;
    const { name, sprite } = getKind(world, job?.kind ?? order.kind);
    const time = duration(Math.ceil(job?.timeLeft ?? 0));
    const note = [<Bar key="bar" share={progress ?? 0} />, (job && whyStalled(job)) ?? time];
    return (
      <Row key={id} icon={pictures.icon(sprite)} title={name} note={note} tip={tip?.(order)}>
        <button
          type="button"
          class="square"
          aria-label={`Build ${name} sooner`}
          disabled={position === 0}
          onClick={() => tool.execute({ type: 'reorder', id, position: position - 1 })}
        >
          ↑
        </button>
        <button
          type="button"
          class="square"
          aria-label={`Cancel ${name}`}
          onClick={() => tool.execute({ type: 'cancel', id })}
        >
          ×
        </button>
      </Row>
    );
  });
  return (
    <ol class="rows" aria-label="Queue">
      {rows}
    </ol>
  );
}
