// Joins the room server at a URL, from Node or a page, and prints how that went.
import { joinRoom } from 'groundplan/colyseus/client';

const catalog = { terrains: { grass: {} }, buildings: { wall: {} } };
const url = typeof location === 'undefined' ? (process.argv[2] ?? '') : location.hash.slice(1);

joinRoom({ url, room: 'camp', catalog }).then(
  (replica) => {
    console.log(`joined: ${replica.status}`);
    replica.close();
  },
  (error) => console.log(`refused: ${error.message}`),
);
