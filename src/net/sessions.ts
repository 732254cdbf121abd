import { NET_LIMITS } from './limits.js';
import type { Outcome } from './outcome.js';

/** What an authority remembers of one replica, across connections and restarts, to run each command once. */
export interface Session {
  readonly player: string;
  readonly replica: string;
  /** Its commands up to this number have been judged. */
  judged: number;
  /** Those that the replica has not yet confirmed, oldest first. */
  readonly outcomes: Outcome[];
}

export function noteOutcome(session: Session, outcome: Outcome): void {
  session.judged = outcome.number;
  if (session.outcomes.push(outcome) > NET_LIMITS.pending) session.outcomes.shift();
}

/** Forgets the outcomes that the replica has. It may be ahead, if the store lost its last writes. */
export function confirm(session: Session, settled: number): void {
  session.judged = Math.max(session.judged, settled);
  while (session.outcomes[0] && session.outcomes[0].number <= settled) session.outcomes.shift();
}

export class Sessions {
  /** Each player's sessions by replica, the most recently used last. */
  private readonly byPlayer = new Map<string, Map<string, Session>>();

  constructor(saved: readonly Session[] = []) {
    for (const session of saved) this.touch(session);
  }

  open(player: string, replica: string): Session {
    const session = this.byPlayer.get(player)?.get(replica) ?? { player, replica, judged: 0, outcomes: [] };
    this.touch(session);
    return session;
  }

  touch(session: Session): void {
    const own = this.byPlayer.get(session.player) ?? new Map<string, Session>();
    this.byPlayer.set(session.player, own);
    own.delete(session.replica);
    own.set(session.replica, session);
    if (own.size > NET_LIMITS.replicasPerPlayer) own.delete(own.keys().next().value as string);
  }

  save(): Session[] {
    return [...this.byPlayer.values()].flatMap((own) => [...own.values()]).filter(({ judged }) => judged > 0);
  }
}
