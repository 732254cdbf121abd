/** 128 unguessable bits, as text. Unlike `randomUUID`, it also works on a page that is not served securely. */
export function randomKey(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}
