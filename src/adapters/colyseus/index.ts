export { createFileStore } from './file-store.js';
export { createRedisStore, type RedisStore, type RedisStoreOptions } from './redis-store.js';
export { defineRooms } from './room.js';
export type { RoomOptions, Visitor } from './room-options.js';
export { MAX_PAYLOAD, type RoomServer, type RoomServerOptions, serveRooms } from './server.js';
export type { RoomStore } from './store.js';
