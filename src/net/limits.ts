/**
 * What one connection may send. A `burst` may be spent at once, and comes back at `perSecond`. Besides, after 4 ms of
 * work a connection rests for twice as long as it took, so that other connections and rooms run in between.
 */
export const NET_LIMITS = Object.freeze({
  /**
   * Characters in one message. A batch of 10,000 placements takes under a million. A larger command is refused with
   * `too-large`, and a client that sends it anyway is disconnected.
   */
  messageSize: 4_000_000,
  /** Commands that a replica may have waiting for their verdicts. More are refused with `too-fast`. */
  pending: 256,
  /** Past this rate, commands are refused with `too-fast`. */
  commands: Object.freeze({ perSecond: 100, burst: 500 }),
  /** The buildings that those commands put down, change or take away. Past this rate, likewise. */
  pieces: Object.freeze({ perSecond: 10_000, burst: 50_000 }),
  /** The work of those commands, refused ones included, as `LIMITS.work` counts it. Past this rate, likewise. */
  work: Object.freeze({ perSecond: 15_000_000, burst: 100_000_000 }),
  /** Messages of any sort. Past this rate, the connection is closed. */
  messages: Object.freeze({ perSecond: 500, burst: 2000 }),
  /** Characters in those messages. Past this rate, likewise. */
  characters: Object.freeze({ perSecond: 2_000_000, burst: 32_000_000 }),
  /** Past this rate, a replica waits for the save that it asked for. */
  saves: Object.freeze({ perSecond: 0.5, burst: 5 }),
  /** Characters of JSON in a player's presence. `setPresence` throws for a larger value. */
  presenceSize: 4096,
  /** Past this rate, changes of presence are dropped. A replica sends only its latest, 20 times a second. */
  presence: Object.freeze({ perSecond: 30, burst: 60 }),
  /**
   * How many replicas of one player may be connected, and how many an authority remembers. It forgets the replica
   * that was last heard of longest ago, whose unanswered commands could then run again.
   */
  replicasPerPlayer: 32,
  /** Issues in a verdict. Errors go before warnings, and the rest are left out. */
  verdictIssues: 100,
});
