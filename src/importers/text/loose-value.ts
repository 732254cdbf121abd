// For values that are not checked. `Number` and `String` throw on some objects that JSON can hold.

export function toNumber(value: unknown): number {
  return typeof value === 'object' && value !== null ? Number.NaN : Number(value);
}

export function toText(value: unknown): string {
  return typeof value === 'object' || value === undefined ? '' : String(value);
}
