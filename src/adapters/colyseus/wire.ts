/** The Colyseus room type, unless a game names its own. */
export const USUAL_ROOM_TYPE = 'groundplan';

/** The one Colyseus message type. Its bytes are a message of `groundplan/net`, in UTF-8. */
export const MESSAGE_TYPE = 'gp';

/** Why joining failed, as Colyseus error codes. */
export const JOIN_ERRORS = Object.freeze({
  unknownRoomType: 4210,
  forbidden: 4215,
  /** The room cannot be opened, and trying again will not help. */
  badRoom: 4400,
  /** Another process still holds the room, or its store is out of reach. */
  unavailable: 4503,
});

/**
 * The same from Colyseus 0.17, where a code is an HTTP status. The first is Colyseus's own. The others are
 * unassigned statuses, so that a proxy's answer is never taken for them.
 */
export const JOIN_STATUSES = Object.freeze({
  unknownRoomType: 520,
  forbidden: 470,
  badRoom: 471,
  unavailable: 472,
});

/** What a client sends to the matchmaker. */
export interface JoinRequest {
  readonly room: string;
  readonly token: string;
}
