/** Everything above a button has a fixed height, so that no text or figure can move it. */
export const PANEL_STYLE = `
:host { --gap: .45em; --action-height: 3.2em; width: 19em; max-width: 100%; }
[part~=panel] {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
  height: var(--held-height, auto);
  min-height: 0;
  max-height: min(100%, var(--most-height, 100vh));
  padding: .7em;
  /* Twice over, so that a menu under it does not show through. */
  background: linear-gradient(var(--surface) 0 0) var(--surface);
}
.body, [part~=work], .idle, slot { display: flex; flex-direction: column; gap: var(--gap); }
.body > *, ::slotted(*) { flex: none; }
slot { display: contents; }
header { display: flex; flex: none; align-items: center; gap: .6em; }
header > div { flex: 1; min-width: 0; }
header [part~=title], header [part~=note], [part~=meter] span, [part~=action] [part~=name] {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
[part~=close] { align-self: start; padding: .3em; background: none; color: var(--muted); }
[part~=meter] { height: 2.1em; font-size: .93em; }
[part~=meter] [part~=row] { gap: .5em; }
[part~=meter] b, [part~=workers] b { white-space: nowrap; }
[part~=meter] b { max-width: 85%; flex: none; overflow: hidden; text-overflow: ellipsis; }
[part~=bar] { height: .45em; margin-top: .25em; overflow: hidden; border-radius: 1em; background: var(--line); }
[part~=fill] { height: 100%; background: var(--progress); }
[part~=healthy] { background: var(--good); }
[part~=hurt] { background: var(--accent); }
[part~=critical] { background: var(--bad); }
[part~=stalled] { background: var(--muted); }
[part~=workers] { height: 2em; gap: .5em; }
[part~=workers] > :first-child { flex: 1; }
[part~=workers] b { min-width: 3.4em; text-align: center; }
[part~=step] { padding: .25em; }
[part~=work] { position: relative; }
.idle { --gap: .15em; position: absolute; inset: 0; padding: .3em .6em; justify-content: safe center; }
[part~=actions] { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); grid-auto-rows: var(--action-height); gap: .3em; }
[part~=actions].spacer { height: var(--action-height); }
[part~=upgrades], [part~=game] { grid-template-columns: minmax(0, 1fr); }
[part~=actions]:not([part~=upgrades], [part~=game]) > :last-child:nth-child(odd) { grid-column: span 2; }
[part~=action] { display: flex; align-items: center; gap: .5em; padding: 0 .6em; line-height: 1.2; text-align: start; }
[part~=action] .words { flex: 1; min-width: 0; }
[part~=action] [part~=name] { display: block; }
.terms { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; font-size: .93em; }
.terms:has([part~=reason]) { font-size: .82em; line-height: 1.05; }
.terms [part~=amounts] { margin-right: .5em; vertical-align: middle; }
.terms [part~=amounts]:has(> :nth-child(2)) { gap: 0 .5em; font-size: .9em; line-height: 1; }
.terms [part~=reason] { display: inline; margin-right: .5em; font-size: 1em; }
[part~=action] [part~=kind-icon], [part~=action] [part~=initial] { width: 1.8em; height: 1.8em; }
[part~=action][aria-disabled] { background: none; border-color: var(--raised); }
[part~=vacant] { display: grid; place-items: center; }
.idle, [part~=upgrades] > [part~=vacant]:not(:empty) { border: 1px dashed var(--line); border-radius: calc(var(--radius) * .65); }
@media (max-height: 480px) {
  :host { --gap: .3em; --groundplan-icon-size: 2em; }
  [part~=panel] { padding-block: .4em; }
}
@media (pointer: coarse) {
  button { min-width: 2.8em; min-height: 2.8em; }
  .glyph { margin: auto; }
  [part~=workers] { height: 2.8em; }
}
`;
