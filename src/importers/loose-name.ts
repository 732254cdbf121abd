/** Editors and spreadsheets respell names, so `Town_Hall` and `town hall` must both find `town-hall`. */
export function looseName(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}
