// One server of the multiplayer benchmark. It tells its parent its address, and answers each message with its CPU time.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { createFileStore, serveRooms } from 'groundplan/colyseus';
import { catalog, mapWith, type ServerKind, STANDING } from './multiplayer-game.js';

const [kind, folder] = process.argv.slice(2) as [ServerKind, string];
const SEND_INTERVAL = 15;

class Relay extends Room {
  override onCreate(): void {
    this.patchRate = 0;
    this.onMessage('gp', (_, bytes: Buffer) => this.broadcastBytes('gp', bytes, {}));
  }
}

class BatchingRelay extends Room {
  override onCreate(): void {
    let waiting: string[] = [];
    this.patchRate = 0;
    this.onMessage('gp', (_, bytes: Buffer) => waiting.push(bytes.toString()));
    this.setSimulationInterval(() => {
      if (waiting.length > 0) this.broadcastBytes('gp', Buffer.from(waiting.join('\n')), {});
      waiting = [];
    }, SEND_INTERVAL);
  }
}

async function serveRelay(): Promise<string> {
  const httpServer = createServer();
  const transport = new WebSocketTransport({ server: httpServer, pingInterval: 5000, pingMaxRetries: 4 });
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define('relay', kind === 'relay' ? Relay : BatchingRelay);
  await server.listen(0, '127.0.0.1');
  return `ws://127.0.0.1:${(httpServer.address() as AddressInfo).port}`;
}

async function serveGame(): Promise<string> {
  const newPlayer = { resources: { wood: 1_000_000 } };
  const store = createFileStore(folder);
  const game = { catalog, map: mapWith(STANDING), newPlayer, sendInterval: SEND_INTERVAL };
  return (await serveRooms({ ...game, store, port: 0 })).url;
}

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send?.(user + system);
});
process.on('disconnect', () => process.exit());
process.send?.(await (kind === 'groundplan' ? serveGame() : serveRelay()));
