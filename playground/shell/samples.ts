/** The titles of the games, by their folders in games/, in the order in which they are offered. */
export const GAMES: Readonly<Record<string, string>> = {
  survival: 'Survival',
  homestead: 'Homestead',
  'tower-defence': 'Tower defence',
  strategy: 'Strategy',
  empire: 'Empire',
  sandbox: 'Sandbox',
  together: 'Build together',
  stress: 'Stress test',
};

/** The titles of the examples that have a page, by their folders in examples/. */
export const EXAMPLES: Readonly<Record<string, string>> = {
  phaser: 'Phaser',
  three: 'three.js',
  'pixi-koota': 'Pixi and koota',
  canvas: 'Plain canvas',
  'script-tag': 'Script tag',
};
