// Serves a room, joins it and builds. With a Redis URL as its argument, the room lives there.
import { serveRooms } from 'groundplan/colyseus';
import { joinRoom } from 'groundplan/colyseus/client';

const catalog = { terrains: { grass: {} }, buildings: { wall: {} } };

async function main(redis: string | undefined): Promise<void> {
  const server = await serveRooms({ catalog, map: { rows: [['grass']] }, port: 0, redis });
  const replica = await joinRoom({ url: server.url, room: `camp ${process.pid}`, catalog });
  const { placed } = await replica.send({ type: 'place', kind: 'wall', at: { x: 0, y: 0 } });
  replica.close();
  await server.close();
  console.log(`placed ${placed}`);
}

main(process.argv[2]);
