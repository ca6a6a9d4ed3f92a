/**
 * A browser's page translator replaces each text node with a `<font>` element. Lit goes on writing new
 * text to `data`, as it would on a text node, so this makes that work on the element too.
 */
export function allowPageTranslators(): void {
  const fontPrototype: unknown = Object.getPrototypeOf(document.createElement('font' as string));
  Object.defineProperty(fontPrototype, 'data', {
    set(this: HTMLElement, text: string) {
      this.replaceWith(text);
    },
  });
}
