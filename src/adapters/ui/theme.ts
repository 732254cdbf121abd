/** Each `--groundplan-` variable is public, and its short twin holds the default. */
const VARIABLES = `
  --surface: var(--groundplan-surface, rgb(24 28 36 / 94%));
  --text: var(--groundplan-text, #f3f1ea);
  --muted: var(--groundplan-muted, #b3b9c4);
  --accent: var(--groundplan-accent, #ffc857);
  --good: var(--groundplan-good, #7fdc8c);
  --bad: var(--groundplan-bad, #ff9a8f);
  --progress: var(--groundplan-progress, #5fb0ff);
  --radius: var(--groundplan-radius, 12px);
  --line: color-mix(in srgb, var(--text) 15%, transparent);
  --raised: color-mix(in srgb, var(--text) 7%, transparent);
`;
const FONT = 'var(--groundplan-font, 14px/1.3 system-ui, sans-serif)';

/** What all the elements share. */
export const THEME = `
:host {
  ${VARIABLES}
  display: block;
  color: var(--text);
  font: ${FONT};
  font-variant-numeric: tabular-nums;
  pointer-events: none;
  -webkit-user-select: none;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
}
:host([hidden]) { display: none; }
* { box-sizing: border-box; }
[part~=box] {
  background: var(--surface);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  box-shadow: var(--groundplan-shadow, 0 4px 16px rgb(0 0 0 / 35%));
  overflow-wrap: break-word;
  pointer-events: auto;
}
button {
  position: relative;
  margin: 0;
  padding: .4em .6em;
  border: 1px solid transparent;
  border-radius: calc(var(--radius) * .65);
  background: var(--raised);
  color: inherit;
  font: inherit;
  cursor: pointer;
  touch-action: manipulation;
}
@media (hover: hover) { button:hover { border-color: var(--line); background: var(--line); } }
button[aria-pressed=true] {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accent) 18%, transparent);
}
button[aria-disabled=true] { color: var(--muted); cursor: not-allowed; }
button:focus, :focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
.glyph {
  display: block;
  flex: none;
  width: 1.35em;
  height: 1.35em;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
[part~=icon] {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--groundplan-icon-size, 2.8em);
  height: var(--groundplan-icon-size, 2.8em);
}
[part~=icon] > * { width: 100%; height: 100%; min-height: 0; object-fit: contain; }
[part~=resource-icon] { width: 1.25em; height: 1.25em; }
[part~=initial] { border-radius: 22%; background: var(--line); font-weight: 700; text-transform: uppercase; }
[part~=amounts] { display: inline-flex; flex-wrap: wrap; gap: 0 .5em; }
[part~=amount] { position: relative; display: inline-flex; align-items: center; gap: .2em; white-space: nowrap; }
[part~=short], [part~=loss] { color: var(--bad); }
[part~=short] b { text-decoration: underline dotted; }
[part~=gain] { color: var(--good); }
[part~=title] { display: block; margin: 0; font-size: 1.07em; font-weight: 650; }
[part~=title]::first-letter, [part~=name]::first-letter { text-transform: uppercase; }
[part~=note], .unit { color: var(--muted); }
[part~=note] { display: block; font-size: .93em; }
[part~=reason] { display: block; color: var(--bad); font-size: .93em; }
[part~=effect] { font-size: .93em; }
[part~=effect]::first-letter { text-transform: uppercase; }
[part~=warning] { color: var(--accent); }
[part~=modifiers] { color: var(--muted); }
[part~=row] { display: flex; align-items: center; justify-content: space-between; gap: 1em; }
b { font-weight: 600; }
.unseen {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
}
@media (forced-colors: active) { button[aria-pressed=true], button[aria-selected=true] { border: 2px solid Highlight; } }
`;

/** For a game's plain buttons in the bar. The page's own styles win over it. */
export const BAR_STYLE = `
::slotted(button:not([class])) {
  ${VARIABLES}
  padding: .6em .9em;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  color: var(--text);
  font: ${FONT};
  cursor: pointer;
}
`;
