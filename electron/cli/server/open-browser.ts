/** Asks for the default browser. If there is none, the address that was printed still works. */
export function openBrowser(url: string): void {
  import('open').then(({ default: open }) => open(url)).catch(() => {});
}
