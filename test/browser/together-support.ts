import { expect } from 'vitest';

export const CELL = { x: 10, y: 5 };

/** Runs in the page. While `line.held` is a list, messages to the server wait in it. */
function tapLine() {
  const { send } = WebSocket.prototype;
  const line = {};
  WebSocket.prototype.send = function (message) {
    if (!this.url.includes('/rooms/')) return send.call(this, message);
    line.socket = this;
    // The client writes its next message into the same buffer.
    if (line.held) line.held.push(new Uint8Array(message));
    else send.call(this, message);
  };
  line.release = () => {
    for (const message of line.held) send.call(line.socket, message);
    line.held = undefined;
  };
  window.line = line;
}

/** Opens a page whose messages can be held back, and whose extra ghosts can be read. */
export async function join(open, query = '') {
  const prepare = (page) => page.addInitScript(tapLine);
  const page = await open('together', { query, prepare });
  await page.evaluate(() => {
    const { view } = window.playground.board;
    const { setGhosts } = view;
    window.ghosts = {};
    view.setGhosts = (name, pieces, options) => {
      window.ghosts[name.split(' ')[0]] = pieces.map(({ kind, at }) => ({ kind, at }));
      setGhosts(name, pieces, options);
    };
  });
  return { page, ghosts: expect.poll(() => page.evaluate(() => window.ghosts)) };
}
