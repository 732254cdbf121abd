// The server of the fairness benchmark. It tells its parent its address.
import { createFileStore, serveRooms } from 'groundplan/colyseus';
import { game } from './fairness-game.js';

const server = await serveRooms({ ...game, store: createFileStore(process.argv[2] as string), port: 0 });
process.on('disconnect', () => process.exit());
process.send?.(server.url);
