/** Something of the game's that is shown by a name or an icon. `name` is its key, or for a `yield` the label of a yield line or a modifier, or a property's name. */
export interface Subject {
  readonly type: 'kind' | 'resource' | 'category' | 'network' | 'yield';
  readonly name: string;
}

/** Gives the address of a picture, a new node, or `undefined` for none. It is asked for kinds and resources. */
export type IconSource = (subject: Subject) => string | Node | undefined;

const FIRST_LABELS = {
  menu: 'Build',
  otherCategory: 'Other',
  tools: 'Tools',
  resources: 'Resources',
  free: 'Free',
  cost: 'Cost',
  refund: 'Refund',
  buildTime: 'Takes {time} s',
  timeLeft: '{time} s left',
  income: '{amount}/s',
  level: 'Level {level}',
  health: 'Health',
  building: 'Building',
  upgrading: 'Upgrading to {name}',
  paused: 'Paused',
  waiting: 'Queued',
  inactive: 'Not working',
  workers: 'Workers',
  addWorker: 'Add a worker',
  removeWorker: 'Remove a worker',
  upgradeTo: 'Upgrade to {name}',
  repair: 'Repair',
  pause: 'Pause',
  resume: 'Resume',
  cancelWork: 'Cancel work',
  close: 'Close',
  demolish: 'Demolish',
  move: 'Move',
  upgrade: 'Upgrade',
  copy: 'Copy',
  paste: 'Paste',
  undo: 'Undo',
  redo: 'Redo',
  confirm: 'Confirm',
  cancel: 'Cancel',
  rotate: 'Rotate',
  mirror: 'Mirror',
  flipCorner: 'Corner',
  nextVariant: 'Variant',
  count: '{name} × {count}',
  someOf: '{name}: {count} of {total}',
  replaces: 'Replaces {names}',
  yields: '{sources}: {total} {resource}',
  network: '{name}: supply {supply}, demand {demand}',
  // These two also take {count}.
  switchesOn: 'Starts working: {names}',
  switchesOff: 'Stops working: {names}',
  joins: 'Joins networks',
  splits: 'Splits a network',
  cursor: 'Column {x}, row {y}',
};

/** New labels go here, so that a game's `Record<LabelKey, string>` goes on compiling. */
export const ENGLISH = {
  ...FIRST_LABELS,
  noWorkers: 'No workers',
  needs: 'Needs {amounts}',
  noMoney: 'Cannot pay',
  blocked: 'Unit in the way',
  stopped: 'Stopped',
  plan: 'Plan',
  demolishing: 'Coming down',
  repairing: 'Repairing',
  costLater: 'Cost, paid later',
  refundLater: 'Refund, once it is down',
  paidGradually: 'Paid for as it is built',
  paidByDelivery: 'Built once its materials are delivered',
  inStock: 'In stock',
  ready: 'Ready',
  readyToPlace: 'Ready to place',
  buildFirst: 'Built first, and placed when ready',
  showStock: '{name}: {ready} in stock, {ordered} on order',
  fromStock: 'From stock: {count}',
  store: 'Pack away',
  place: 'Place',
  prebuild: 'Build another',
  scrap: 'Scrap',
  off: 'Switched off',
  switchOn: 'Switch on',
  switchOff: 'Switch off',
  capped: '{amount} / {cap}',
  noWork: 'No work under way',
  fullyUpgraded: 'Fully upgraded',
  removes: 'Removes {names}',
  bringsDown: 'Brings down {names}',
  bringsDownLater: 'When finished, brings down {names}',
  stops: 'Stops {names}',
  stopsLater: 'When finished, stops {names}',
  callsOff: 'Calls off the upgrade of {names}',
  stoppedBy: 'Stopped: {reason}',
  storeys: 'Storeys',
  ground: 'Ground',
  storey: 'Storey {z}',
  storeyUp: 'Storey up',
  storeyDown: 'Storey down',
  shape: 'Shape',
  dragNone: 'Single',
  dragLine: 'Line',
  dragCorner: 'L shape',
  dragOutline: 'Outline',
  dragFill: 'Area',
  dragFreehand: 'Free',
  dragRouted: 'Routed',
  fillEnclosure: 'Fill room',
  modified: '{name}: {sum}',
  modifierShare: '{share} for {giver}',
  /** `{name}` is the singular. */
  givers: '{count} {names}',
  time: 'Time',
  speed: 'Speed',
  reaches: 'Reaches {names}',
  here: 'Here: {values}',
};

/** The name of one of the elements' own texts. It never grows: `Labels` also has those that were added later. */
export type LabelKey = keyof typeof FIRST_LABELS;

export type AnyLabelKey = keyof typeof ENGLISH;

/** Replacements for the elements' own texts, with the same `{gaps}`. The world's `messages` translate the reasons. */
export interface Labels extends Readonly<Partial<Record<AnyLabelKey, string>>> {
  /** What to call one of the game's own things. `undefined` leaves the catalog's name. */
  readonly name?: (subject: Subject) => string | undefined;
}
