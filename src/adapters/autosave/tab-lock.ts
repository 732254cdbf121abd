/** After a reload, the old page may hold its lock a moment longer. */
const WAIT_MILLISECONDS = 1500;

/**
 * Takes the Web Lock of a name, and gives the function that releases it, or `undefined` if another tab keeps
 * it. Where the browser offers no locks, as on plain HTTP, it succeeds: the store then shuts the older tab out.
 */
export function takeTabLock(
  name: string,
  steal: boolean,
  onStolen: () => void,
): Promise<(() => void) | undefined> {
  const noLock = (): void => undefined;
  if (!navigator.locks) return Promise.resolve(noLock);
  const options = steal ? { steal } : { signal: AbortSignal.timeout(WAIT_MILLISECONDS) };
  return new Promise((resolve) => {
    let isHeld = false;
    const hold = (): Promise<void> =>
      new Promise((release) => {
        isHeld = true;
        resolve(() => {
          isHeld = false;
          release();
        });
      });
    navigator.locks.request(`groundplan-autosave/${name}`, options, hold).catch(() => {
      if (isHeld) onStolen();
      else resolve(options.signal?.aborted ? undefined : noLock);
    });
  });
}
