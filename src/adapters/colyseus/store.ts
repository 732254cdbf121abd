import type { RoomStorage } from '../../net/storage.js';

/** Where a server keeps its rooms. */
export interface RoomStore {
  /**
   * Takes a room for this process alone, until its storage is closed. Rejects if another has it. `onLost` is
   * called if another process takes it over, and no write succeeds after that.
   */
  open(room: string, onLost: () => void): Promise<RoomStorage>;
  /** For a store that processes share: whether a living one has the room. */
  isHeld?(room: string): Promise<boolean>;
}
