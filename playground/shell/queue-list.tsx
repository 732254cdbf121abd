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
  readonly label?: string;
  readonly tip?: (order: Building) => ComponentChildren;
}

/** The orders in a queue, with buttons to bring one forward, cancel it, or place what is ready. */
export function QueueList({ board, orders, duration, label = 'Queue', tip }: QueueProps): JSX.Element {
  const { world, tool, pictures } = board;
  const rows = orders.map((order, position) => {
    const { id, job, progress } = order;
    const { name, sprite } = getKind(world, job?.kind ?? order.kind);
    if (!job) {
      return (
        <Row key={id} icon={pictures.icon(sprite)} title={name} note="Ready">
          <button
            type="button"
            aria-label={`Place ${name}`}
            onClick={() => tool.build(order.kind, { once: true })}
          >
            Place
          </button>
        </Row>
      );
    }
    const time = duration(Math.ceil(job.timeLeft));
    const note = [<Bar key="bar" share={progress ?? 0} />, whyStalled(job) ?? time];
    return (
      <Row key={id} icon={pictures.icon(sprite)} title={name} note={note} tip={tip?.(order)}>
        <button
          type="button"
          class="square"
          aria-label={`Build ${name} sooner`}
          disabled={!orders[position - 1]?.job}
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
    <ol class="rows" aria-label={label}>
      {rows}
    </ol>
  );
}
