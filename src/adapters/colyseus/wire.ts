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

/** What a client sends to the matchmaker. */
export interface JoinRequest {
  readonly room: string;
  readonly token: string;
}
