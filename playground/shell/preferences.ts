const PREFIX = 'groundplan-playground/';

/** A small setting that outlasts the page. Where the browser blocks storage, there are none. */
export function readPreference(name: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writePreference(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // The setting still holds for this visit.
  }
}
