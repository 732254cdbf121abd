export { createAuthority } from './authority.js';
export type { Authority, AuthorityOptions } from './authority-types.js';
export { NET_LIMITS } from './limits.js';
export { type Connection, ConnectionError, type Link } from './link.js';
export { createReplica } from './replica.js';
export type {
  PendingCommand,
  PendingStore,
  Replica,
  ReplicaEvent,
  ReplicaOptions,
  ReplicaStatus,
  Verdict,
} from './replica-types.js';
export type { RoomStorage } from './storage.js';
