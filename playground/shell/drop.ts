/** Takes files that are dropped anywhere on the page, and marks the page while they hover over it. */
export function onDrop(take: (files: File[]) => unknown): void {
  const mark = (isOver: boolean): boolean => document.body.classList.toggle('dropping', isOver);
  window.addEventListener('dragover', (event) => {
    if (mark(event.dataTransfer?.types.includes('Files') ?? false)) event.preventDefault();
  });
  window.addEventListener('dragleave', () => mark(false));
  window.addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    mark(false);
    if (files.length === 0) return;
    event.preventDefault();
    take(files);
  });
}
