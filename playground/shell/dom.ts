type Child = Node | string | false | undefined;

/** Makes an element. Strings become text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/** A click on it leaves the focus where it was, so that Enter and Space go on driving the build tool. */
export function button(label: string, press: () => unknown, className = ''): HTMLButtonElement {
  const onmousedown = (event: MouseEvent): void => event.preventDefault();
  return el('button', { type: 'button', className, onclick: () => press(), onmousedown }, label);
}

export function closeButton(ariaLabel: string, press: () => void): HTMLButtonElement {
  return Object.assign(button('×', press, 'close'), { ariaLabel });
}

/** A picture of one stroked SVG path, 24 units square. */
export function glyph(outline: string): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const picture = document.createElementNS(namespace, 'svg');
  picture.setAttribute('viewBox', '0 0 24 24');
  picture.setAttribute('aria-hidden', 'true');
  picture.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', outline);
  return picture;
}

/** Opens the browser's file chooser. */
export function chooseFiles(multiple: boolean, take: (files: File[]) => unknown): void {
  const input = el('input', { type: 'file', multiple });
  input.onchange = () => input.files?.length && take([...input.files]);
  input.click();
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `tower-defence` becomes `Tower defence`. */
export function titleOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

/** Leaves the page alone if the text is there already, so it may be called each frame. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A change, rounded, with its sign. */
export function signed(change: number, decimals = 0): string {
  return `${change < 0 ? '−' : '+'}${Number(Math.abs(change).toFixed(decimals))}`;
}
