/** What one building puts into a network, and takes from it. */
export interface Load {
  supply: number;
  demand: number;
}

/** Where networks meet the features that read or alter them. Without networks, nothing is ever short. */
export class Supply {
  /**
   * Whether demand is above supply. For a building that demands from that sort of network, it is about its own
   * network. Otherwise it is about any of the owner's.
   */
  isShort: (network: string, owner: string | null, id?: number) => boolean = () => false;
  /** Has the networks ask `adjusters` about a building again. */
  loadChanged: (id: number) => void = () => undefined;
  /** Whether `reactions` must hear of every consumer. Otherwise they hear only of those that stop or start. */
  watchesConsumers: () => boolean = () => false;
  /** Each hears that `isShort` may have changed: for one building or, without an id, for the owner. */
  readonly reactions: ((network: string, owner: string | null, id?: number) => void)[] = [];
  /** Each may change a member's load. An amount that is 0 in the catalog stays 0, and none may depend on `isShort`. */
  readonly adjusters: ((load: Load, id: number, network: string) => void)[] = [];
}
