/** A canvas, of any engine. */
export interface BaseStage {
  /** Holds the canvas and what is laid over it. */
  readonly element: HTMLElement;
  /** Has the canvas painted soon. Input and changes to buildings do so by themselves. */
  wake(): void;
}
