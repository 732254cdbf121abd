/**
 * Keeps the pointer's moves from camera controls, until the function that it gives is called. `OrbitControls` and
 * its kin start to listen, on the canvas or the document, only once a press has begun. The game's own listeners
 * on the canvas and the window still hear each move.
 */
export function holdCamera(canvas: HTMLCanvasElement): () => void {
  function withhold(event: PointerEvent): void {
    event.stopImmediatePropagation();
    canvas.ownerDocument.defaultView?.dispatchEvent(new PointerEvent(event.type, event));
  }
  canvas.addEventListener('pointermove', withhold);
  return () => canvas.removeEventListener('pointermove', withhold);
}
