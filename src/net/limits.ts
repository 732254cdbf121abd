/** What one connection may send. A `burst` may be spent at once, and comes back at `perSecond`. */
export const NET_LIMITS = Object.freeze({
  /** Characters in one message. A batch of 10,000 placements takes about a million. */
  messageSize: 4_000_000,
  /** Commands that a replica may have waiting for their verdicts. */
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
  /** Characters of JSON in a player's presence. */
  presenceSize: 4096,
  /** Past this rate, changes of presence are dropped. A replica stays below it. */
  presence: Object.freeze({ perSecond: 30, burst: 60 }),
  /** How many of a player's replicas an authority remembers. The one that was last heard of longest ago goes. */
  replicasPerPlayer: 32,
  /** Issues in a verdict. Errors go before warnings. */
  verdictIssues: 100,
});
