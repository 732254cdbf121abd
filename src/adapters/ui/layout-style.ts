/** In pixels of the container. A narrow one has the panel across it, and a short one has it at a side. */
export const NARROW = 640;
export const SHORT = 420;

/** The panel, tooltip and controls share the free middle, where the words of their `data-place` put them. */
export const LAYOUT_STYLE = `
:host { position: absolute; inset: 0; container-type: size; pointer-events: none; }
.grid {
  --edge: var(--groundplan-inset, 10px);
  position: absolute;
  inset: max(var(--edge), env(safe-area-inset-top)) max(var(--edge), env(safe-area-inset-right))
    max(var(--edge), env(safe-area-inset-bottom)) max(var(--edge), env(safe-area-inset-left));
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 6px;
  justify-items: center;
}
[name=top] { display: flex; flex-wrap: wrap; align-items: start; justify-content: space-between; gap: 6px; grid-area: 1 / 1; width: 100%; }
::slotted(.groundplan-bar) { display: flex; flex-wrap: wrap; gap: 6px; max-width: 100%; pointer-events: auto; }
::slotted(.groundplan-bar:empty) { display: none; }
::slotted(groundplan-storeys) { margin-inline-start: auto; }
::slotted(groundplan-menu) { grid-area: 3 / 1; }
::slotted(groundplan-tooltip) { grid-area: 2 / 1; align-self: start; justify-self: start; }
::slotted(groundplan-controls) { grid-area: 2 / 1; align-self: end; }
::slotted(groundplan-panel) { grid-area: 2 / 1; justify-self: end; display: flex; flex-direction: column; min-height: 0; z-index: 1; }
::slotted([data-place~=left]) { justify-self: start; }
::slotted([data-place~=right]) { justify-self: end; }
::slotted([data-place~=top]:not(groundplan-panel)) { align-self: start; }
::slotted([data-place~=bottom]:not(groundplan-panel)) { align-self: end; }
::slotted([data-place~=top][data-place~=stacked]) { position: relative; top: var(--controls-height); }
::slotted([data-place~=bottom][data-place~=stacked]) { position: relative; bottom: var(--controls-height); }
::slotted(groundplan-panel[data-place~=bottom]) { justify-content: end; }
::slotted(groundplan-panel[data-place~=over-menu]) { grid-row: 2 / -1; }
@container (max-width: ${NARROW}px) { ::slotted(groundplan-menu) { width: 100%; } ::slotted(.groundplan-bar) { order: 1; } }
@container (max-width: ${NARROW}px) and (min-height: ${SHORT + 1}px) { ::slotted(groundplan-panel) { width: 100%; } }
`;
