/** What `init` writes. They are plain JSON, so that a bundler can import them as they are. */
export function starterFiles(schemas: string): Record<string, string> {
  return {
    'catalog.json': `{
  "$schema": ${JSON.stringify(`${schemas}/catalog.schema.json`)},
  "resources": ["wood", "food"],
  "terrains": {
    "grass": {},
    "hill": {},
    "water": { "buildable": false, "walkable": false }
  },
  "buildings": {
    "wall": {
      "name": "Wall",
      "category": "Defence",
      "cost": { "wood": 5 },
      "health": 100,
      "connects": "wall"
    },
    "tower": {
      "name": "Tower",
      "category": "Defence",
      "cost": { "wood": 40 },
      "buildTime": 5,
      "health": 200,
      "rules": [{ "rule": "on-terrain", "terrain": ["hill"] }],
      "properties": { "range": 4 }
    },
    "farm": {
      "name": "Farm",
      "category": "Economy",
      "size": [2, 2],
      "cost": { "wood": 20 },
      "buildTime": 3,
      "yields": { "food": 1 },
      "rules": [{ "rule": "near", "terrain": ["water"], "distance": 2 }]
    }
  },
  "settings": { "demolishRefund": 50 }
}
`,
    'map.json': `{
  "$schema": ${JSON.stringify(`${schemas}/map.schema.json`)},
  "name": "Meadow",
  "legend": { ".": "grass", "^": "hill", "~": "water" },
  "rows": [
    "..............",
    "..^^..........",
    "..^^.....~~...",
    "........~~~~..",
    ".........~~...",
    "..............",
    ".....^........",
    ".............."
  ]
}
`,
    'rules.test.json': `{
  "catalog": "catalog.json",
  "map": "map.json",
  "players": { "red": { "resources": { "wood": 100 } } },
  "steps": [
    {
      "name": "a tower needs a hill",
      "command": { "type": "place", "kind": "tower", "at": { "x": 0, "y": 0 } },
      "expect": { "ok": false, "issues": ["terrain"] }
    },
    {
      "name": "a farm stands by the pond",
      "command": { "type": "place", "kind": "farm", "at": { "x": 6, "y": 2 } },
      "expect": { "cost": { "wood": 20 } }
    },
    {
      "name": "and feeds its owner once it is built",
      "actor": "@host",
      "command": { "type": "advance", "time": 10 },
      "expect": { "resources": { "red": { "wood": 80, "food": 7 } } }
    }
  ]
}
`,
  };
}
