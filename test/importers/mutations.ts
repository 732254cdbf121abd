import fc from 'fast-check';

const ODD_VALUES = [
  ...[null, true, false, 0, -1, 1, 2, 0.5, -0.5, 64, 4097, 2 ** 31, 2 ** 32, 1e15, 1e308, -1e308],
  ...[
    '',
    ' ',
    '0',
    'void',
    '@host',
    'red',
    'wall',
    '__proto__',
    'constructor',
    'a:b',
    '\u0000',
    '😀',
    'x'.repeat(300),
  ],
  ...[
    [],
    [[]],
    [null],
    [1, 2],
    ['wall'],
    {},
    { x: 0, y: 0 },
    { x: -1, y: 99 },
    { toString: 1 },
    { length: 1e9 },
  ],
];
const ODD_TEXT = [
  '',
  '"',
  '<',
  '>',
  '{',
  ']',
  ',',
  ';',
  '\n',
  '-',
  '.',
  '0',
  '99999999999',
  '&#0;',
  '/*',
  '\u0000',
  '😀',
];

function slotsOf(value, slots = []) {
  if (typeof value !== 'object' || value === null) return slots;
  for (const key of Object.keys(value)) {
    slots.push([value, key]);
    slotsOf(value[key], slots);
  }
  return slots;
}

/** fast-check favours small numbers, which would leave the end of a sample untouched. */
const place = fc.noBias(fc.nat());

/** Copies of some JSON with a few values replaced, removed, moved or repeated. */
export function damagedJson(sample) {
  const edit = fc.tuple(place, place, fc.constantFrom('odd', 'odd', 'remove', 'borrow', 'nudge', 'repeat'));
  return fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
    const root = [JSON.parse(JSON.stringify(sample))];
    for (const [at, pick, action] of edits) {
      const slots = slotsOf(root);
      if (slots.length === 0) break;
      const [parent, key] = slots[at % slots.length];
      const [otherParent, otherKey] = slots[pick % slots.length];
      if (action === 'remove' && Array.isArray(parent)) parent.splice(Number(key), 1);
      else if (action === 'remove') delete parent[key];
      else if (action === 'borrow') parent[key] = structuredClone(otherParent[otherKey]);
      else if (action === 'nudge' && typeof parent[key] === 'number') parent[key] += (pick % 7) - 3;
      else if (action === 'repeat' && Array.isArray(parent)) parent.push(structuredClone(parent[key]));
      else parent[key] = structuredClone(ODD_VALUES[pick % ODD_VALUES.length]);
    }
    return root[0];
  });
}

/** Copies of some text, cut short or with a few stretches replaced. */
export function damagedText(sample) {
  const edit = fc.tuple(place, fc.constantFrom(0, 1, 1, 2, 8, Infinity), fc.constantFrom(...ODD_TEXT));
  return fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) =>
    edits.reduce((text, [at, length, insert]) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + insert + text.slice(start + length);
    }, sample),
  );
}
