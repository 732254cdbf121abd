import { quote } from '../content/faults.js';
import type { Json } from '../content/json.js';
import { coreOf } from '../kernel/handle.js';
import { HOST } from '../kernel/report.js';
import { getPlayers } from '../world/state-queries.js';
import type { AuthorityOptions } from './authority-types.js';
import type { CommandLog } from './command-log.js';
import { type Edition, editionOf, findDisagreement } from './edition.js';
import { NET_LIMITS } from './limits.js';
import { ConnectionError } from './link.js';
import type { Peer, PeerHost } from './peer.js';
import type { Hello, PresenceChange } from './protocol.js';
import type { Session } from './sessions.js';

const USUAL_MAX_PLAYERS = 1000;

/** Who is connected to an authority, and what each player shows the others. */
export class Roster implements PeerHost {
  readonly peers = new Set<Peer>();
  private readonly edition: Edition;
  private readonly shown = new Map<string, Json>();
  private readonly changed = new Set<string>();

  constructor(
    readonly log: CommandLog,
    private readonly options: AuthorityOptions,
    readonly wake: () => void,
  ) {
    this.edition = editionOf(coreOf(log.world).catalog, options);
  }

  admit({ player }: Peer, hello: Hello): Session | ConnectionError {
    const problem = findDisagreement(this.edition, hello) ?? this.enrol(player);
    if (problem) return problem;
    const own = this.peersOf(player);
    // The transport may not yet have noticed that the replica's last connection is dead.
    const former = own.find(({ session }) => session?.replica === hello.replica);
    if (!former && own.length >= NET_LIMITS.replicasPerPlayer) {
      return new ConnectionError('full', `A player has at most ${NET_LIMITS.replicasPerPlayer} connections.`);
    }
    former?.dismiss();
    if (!this.shown.has(player)) this.show(player, null);
    return this.log.sessions.open(player, hello.replica);
  }

  leave(peer: Peer): void {
    this.peers.delete(peer);
    if (!peer.session || this.log.isClosed || this.peersOf(peer.player).length > 0) return;
    this.shown.delete(peer.player);
    this.changed.add(peer.player);
    this.wake();
  }

  show(player: string, data: Json): void {
    this.shown.set(player, data);
    this.changed.add(player);
    this.wake();
  }

  everyone(): PresenceChange[] {
    return [...this.shown];
  }

  /** The latest presence of each player whose presence has changed since the last call. */
  takeChanges(): PresenceChange[] {
    const changes = [...this.changed].map((player): PresenceChange => {
      const data = this.shown.get(player);
      return data === undefined ? [player] : [player, data];
    });
    this.changed.clear();
    return changes;
  }

  private peersOf(player: string): Peer[] {
    return [...this.peers].filter((peer) => peer.session?.player === player);
  }

  /** Sees that the world has the player. It never has one called `HOST`. */
  private enrol(player: string): ConnectionError | undefined {
    const { newPlayer, maxPlayers = USUAL_MAX_PLAYERS } = this.options;
    const { world, logger } = this.log;
    const players = getPlayers(world);
    if (players.some(({ name }) => name === player)) return undefined;
    const stranger = new ConnectionError(
      'forbidden',
      `${quote(String(player))} is not a player of this game.`,
    );
    if (!newPlayer) return stranger;
    if (players.length >= maxPlayers) {
      return new ConnectionError('full', `The game is full: it has ${maxPlayers} players.`);
    }
    try {
      const fields = typeof newPlayer === 'function' ? newPlayer(player) : newPlayer;
      const { ok, issues } = world.execute(HOST, { ...fields, type: 'add-player', player });
      if (ok) return undefined;
      throw new Error(issues.map(({ message }) => message).join('\n'));
    } catch (error) {
      logger.write({
        level: 'error',
        message: `The player ${quote(String(player))} could not be added.`,
        error,
      });
      return stranger;
    }
  }
}
