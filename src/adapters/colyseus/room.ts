import type * as Colyseus from '@colyseus/core';
import { checkAuthorityOptions } from '../../net/authority.js';
import type { Authority } from '../../net/authority-types.js';
import type { Connection } from '../../net/link.js';
import type { Feature } from '../../world/feature-value.js';
import { joinError, Keeper, type Pass } from './keeper.js';
import { loadColyseus } from './peers.js';
import type { RoomOptions } from './room-options.js';
import { plainHeaders, relist, unlist, withJoinStatus } from './versions.js';
import { JOIN_ERRORS, type JoinRequest, MESSAGE_TYPE, USUAL_ROOM_TYPE } from './wire.js';

/** The matchmaker unlists the rooms of a process that was slow to answer, so a room lists itself again. */
const RELIST_INTERVAL = 5000;
const CLOSED_WITH_ERROR = 4002;

function roomClass(colyseus: typeof Colyseus, keeper: Keeper, roomType: string): new () => Colyseus.Room {
  const { ClientState, getMessageBytes, matchMaker, Protocol, Room } = colyseus;
  const frameOf = (text: string): Buffer =>
    getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, MESSAGE_TYPE, undefined, Buffer.from(text));
  const header = frameOf('');

  /** The matchmaker can go on sending clients to a process that has died. The store knows better. */
  async function unlistIfAbandoned(room: string): Promise<void> {
    if (!keeper.store.isHeld) return;
    const listings = await matchMaker.query({ name: roomType, room } as object);
    if (listings.length === 0 || (await keeper.store.isHeld(room))) return;
    await Promise.all(listings.map((listing) => unlist(colyseus, listing)));
  }

  return class GroundplanRoom extends Room {
    private room = '';
    private authority: Authority | undefined;
    private relisting: ReturnType<typeof setInterval> | undefined;
    private readonly connections = new Map<Colyseus.Client, Connection>();
    /** An update goes to everyone, and is encoded once. */
    private latest = { text: '', frame: header };

    static override async onAuth(_: string, request: unknown, context: Colyseus.AuthContext): Promise<Pass> {
      const pass = await withJoinStatus(colyseus, keeper.admit(request, plainHeaders(context.headers)));
      await withJoinStatus(colyseus, unlistIfAbandoned(pass.room));
      return pass;
    }

    override async onCreate({ room }: JoinRequest): Promise<void> {
      this.room = room;
      // There is no schema state to patch, and a room that fails to open must leave no timer behind.
      this.patchRate = 0;
      this.autoDispose = false;
      this.authority = await withJoinStatus(colyseus, keeper.open(room));
      this.autoDispose = true;
      this.relisting = setInterval(() => Promise.allSettled([relist(colyseus, this)]), RELIST_INTERVAL);
      // The timer lets Colyseus finish making the room, which it must before it can end it.
      this.authority.closed.then(() => setTimeout(() => this.disconnect()));
    }

    override onJoin(client: Colyseus.Client, _: unknown, { player, room }: Pass): void {
      if (room !== this.room) throw joinError(JOIN_ERRORS.forbidden, 'You may not join this room.');
      const send = (text: string): void => {
        if (text !== this.latest.text) this.latest = { text, frame: frameOf(text) };
        client.enqueueRaw(this.latest.frame);
      };
      this.connections.set(
        client,
        (this.authority as Authority).connect(player, { send, close: () => client.leave() }),
      );
    }

    override onLeave(client: Colyseus.Client): void {
      this.connections.get(client)?.close();
      this.connections.delete(client);
    }

    override async onDispose(): Promise<void> {
      clearInterval(this.relisting);
      if (this.authority) await keeper.close(this.room, this.authority);
    }

    /** Colyseus's own decoder trusts the lengths in a frame, so only its two plain signals reach it. */
    protected override _onMessage(client: Colyseus.Client & Colyseus.ClientPrivate, frame: Buffer): void {
      if (frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM) {
        super._onMessage(client, frame);
      } else if (client.state !== ClientState.JOINED) {
        client.leave(CLOSED_WITH_ERROR);
      } else {
        // Any other frame is passed on as an empty message, which the authority refuses.
        const isOurs = header.equals(frame.subarray(0, header.length));
        this.connections.get(client)?.receive(isOurs ? frame.toString('utf8', header.length) : '');
      }
    }
  };
}

export function addRoomType(
  colyseus: typeof Colyseus,
  server: Colyseus.Server,
  options: RoomOptions,
): Keeper {
  const { roomType = USUAL_ROOM_TYPE } = options;
  const keeper = new Keeper(options);
  server.define(roomType, roomClass(colyseus, keeper, roomType)).filterBy(['room']);
  return keeper;
}

/**
 * Adds a game's rooms to a Colyseus server of your own. Its transport needs a `maxPayload` of `MAX_PAYLOAD`. These
 * rooms carry only Groundplan's messages.
 */
export async function defineRooms<Kind extends string, Resource extends string, Game extends Feature = never>(
  server: Colyseus.Server,
  options: RoomOptions<Kind, Resource, Game>,
): Promise<void> {
  checkAuthorityOptions(options);
  addRoomType(await loadColyseus(), server, options as unknown as RoomOptions);
}
