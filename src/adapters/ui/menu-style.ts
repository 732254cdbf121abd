export const MENU_STYLE = `
:host { --gap: .3em; position: relative; width: fit-content; max-width: 100%; }
[part~=menu] { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: .4em; padding: .45em; }
[part~=tabs], [part~=items], [part~=tools] { display: flex; gap: var(--gap); }
[part~=tab] { flex: none; background: none; color: var(--muted); font-size: .93em; font-weight: 600; }
[part~=tab][aria-selected=true] { background: var(--line); color: var(--text); }
[part~=name] { display: block; white-space: nowrap; }
.shelf { display: grid; grid-template-columns: minmax(0, 1fr); width: var(--shelf-width); min-width: 100%; max-width: 100%; min-height: var(--shelf-height); }
.measuring { position: fixed; width: max-content; visibility: hidden; }
[part~=tabs] ~ .shelf { grid-column: 1 / -1; }
[part~=tools] { grid-area: 1 / 2; }
[part~=tool] { display: flex; align-items: center; justify-content: center; gap: .3em; font-size: .93em; }
[part~=tool] .glyph { font-size: .9em; }
.plain [part~=tools] { flex-direction: column; flex-wrap: wrap; padding-left: .4em; border-left: 1px solid var(--line); }
.plain.many [part~=tools] { display: grid; grid-auto-flow: column; grid-template-rows: repeat(3, 1fr); }
.plain [part~=tool] { flex: 1; justify-content: start; padding-block: .2em; }
[part~=item] {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  gap: .15em;
  min-width: 6em;
  max-width: 9.5em;
  padding: .45em .5em .35em;
}
[part~=item] [part~=name] { max-width: 100%; overflow: hidden; font-size: .93em; text-overflow: ellipsis; white-space: nowrap; }
[part~=item] [part~=amounts], [part~=item] [part~=note] { justify-content: center; font-size: .86em; }
[part~=item] > .glyph { position: absolute; top: .3em; right: .3em; font-size: .85em; }
[part~=stock] { display: flex; align-items: center; justify-content: center; gap: .2em; width: 0; min-width: 100%; font-size: .86em; font-weight: 600; white-space: nowrap; }
[part~=stock] .glyph { flex: none; color: var(--good); font-size: .8em; }
[part~=progress] { position: absolute; bottom: 0; left: 0; height: .22em; border-radius: 1em; background: var(--progress); }
[part~=stalled] { background: var(--muted); }
/* It lies on its item's corner and takes no room, so that no item moves when it comes. */
[part~=count] { flex: none; align-self: start; width: 2em; height: 1.75em; min-height: 0; margin: 0 0 0 calc(-2em - var(--gap)); padding: 0; border-color: var(--muted); font-weight: 700; }
[part~=count], [part~=count]:hover { background: linear-gradient(var(--line) 0 0) var(--surface); }
[part~=locked] > [part~=icon] { opacity: .45; filter: grayscale(1); }
[part~=unaffordable] > [part~=icon] { opacity: .65; }
[part~=details] {
  position: absolute;
  bottom: calc(100% + .45em);
  left: var(--at, 0);
  z-index: 1;
  display: grid;
  gap: .15em;
  width: min(18em, 100%);
  padding: .6em .75em;
  pointer-events: none;
}
@media (max-width: 900px) {
  .tabbed.many { grid-template-columns: minmax(0, 1fr); }
  .tabbed.many [part~=tools] { grid-area: 3 / 1; }
  .tabbed.many [part~=tool] { flex: 1; }
}
@media (min-width: 901px) and (max-width: 1120px) { .tabbed.many [part~=tool] [part~=name] { display: none; } }
@media (max-width: 760px) { .many [part~=tool] [part~=name] { display: none; } .plain.many [part~=tool] { justify-content: center; } }
@media (min-width: 641px) and (min-height: 481px) { [part~=tabs] { flex-wrap: wrap; } }
@media (max-width: 640px) {
  .plain.many { grid-template-columns: minmax(0, 1fr); }
  .plain.many [part~=tools] { display: flex; flex-flow: row; grid-area: 2 / 1; padding: 0; border: 0; }
  .many [part~=tool] { min-width: 0; min-height: 2.3em; }
  [part~=tool] [part~=name] { display: none; }
  [part~=tab] { padding-inline: .5em; }
  .plain [part~=tool] { justify-content: center; }
  [part~=item] { min-width: 5.4em; }
}
@media (pointer: coarse) {
  [part~=tab], [part~=tool] { min-width: 2.9em; min-height: 2.7em; }
  .plain [part~=tool] { min-height: 2.3em; }
  .many [part~=tool] { min-width: 2.3em; }
}
@media (max-height: 480px) {
  [part~=menu] { gap: .25em; padding: .3em; }
  .tabbed.many, .plain.many { grid-template-columns: minmax(0, 1fr) auto; }
  .tabbed.many [part~=tools], .plain [part~=tools], .plain.many [part~=tools] { display: flex; flex-flow: row; grid-area: 1 / 2; }
  [part~=tool] [part~=name] { display: none; }
  [part~=tab], [part~=tool], .many [part~=tool] { min-height: 2.3em; padding-block: .2em; }
  .plain [part~=tool] { justify-content: center; }
  [part~=item] { display: grid; grid-template-columns: auto 1fr; gap: 0 .4em; max-width: none; padding: .2em .5em; text-align: start; }
  [part~=item] > [part~=icon] { grid-row: span 2; width: 2.2em; height: 2.2em; }
  [part~=item] [part~=amounts] { flex-wrap: nowrap; justify-content: start; }
  [part~=item] > .glyph { right: auto; left: .3em; }
}
`;
