/** Boxes of these classes scroll, and show an arrow on each side that has more. */
const SCROLLERS = '.scrolls-x,.scrolls-y';
/** Less than this, in pixels, is only padding. */
const LEAST_HIDDEN = 4;

export const SCROLL_HINT_STYLE = `
.scrolls-x, .scrolls-y { scrollbar-width: thin; scrollbar-color: var(--line) transparent; }
.scrolls-x { overflow-x: auto; scroll-padding-inline: 2em; }
.scrolls-y { overflow: hidden auto; scroll-padding-block: 2em; }
[data-more~=before]::before, [data-more~=after]::after {
  position: sticky;
  z-index: 1;
  display: grid;
  flex: none;
  color: var(--accent);
  font-weight: 700;
  line-height: 1;
  pointer-events: none;
  background: linear-gradient(var(--towards), transparent, var(--surface) 60%);
}
.scrolls-x::before, .scrolls-x::after { width: 1.6em; align-items: center; }
.scrolls-x[data-more~=before]::before { content: '❮' / ''; --towards: to left; left: 0; margin-right: calc(-1.6em - var(--gap)); }
.scrolls-x[data-more~=after]::after { content: '❯' / ''; --towards: to right; right: 0; margin-left: calc(-1.6em - var(--gap)); justify-items: end; }
.scrolls-y::before, .scrolls-y::after { height: 1.6em; font-size: 1em; justify-items: center; }
.scrolls-y[data-more~=before]::before { content: '▴' / ''; --towards: to top; top: 0; margin-bottom: calc(-1.6em - var(--gap)); }
.scrolls-y[data-more~=after]::after { content: '▾' / ''; --towards: to bottom; bottom: 0; margin-top: calc(-1.6em - var(--gap)); align-items: end; }
@media (pointer: coarse) { .scrolls-x { scrollbar-width: none; } }
`;

function updateHint(box: Element): void {
  const [at, end] = box.matches('.scrolls-x')
    ? [box.scrollLeft, box.scrollWidth - box.clientWidth]
    : [box.scrollTop, box.scrollHeight - box.clientHeight];
  const more = [at > LEAST_HIDDEN && 'before', end - at > LEAST_HIDDEN && 'after'].filter(Boolean).join(' ');
  if (more === (box.getAttribute('data-more') ?? '')) return;
  box.setAttribute('data-more', more);
  // Keys can scroll a box only through something in it that takes the focus.
  if (more && !box.querySelector('button')) box.setAttribute('tabindex', '0');
  else box.removeAttribute('tabindex');
}

/** Keeps the arrows of a shadow root's scrolling boxes true. */
export class ScrollHints {
  private isQueued = false;

  constructor(private readonly root: ShadowRoot) {
    root.addEventListener('scroll', () => this.update(), { capture: true, passive: true });
  }

  /** It measures before the next paint, so that many changes cost one layout. */
  update(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    requestAnimationFrame(() => {
      this.isQueued = false;
      for (const box of this.root.querySelectorAll(SCROLLERS)) updateHint(box);
    });
  }
}
