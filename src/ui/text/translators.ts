/**
 * A browser's page translator replaces each text node with a `<font>` element. Lit still writes new
 * text to the node's `data` property, so this function gives `<font>` elements a `data` setter.
 */
export function allowPageTranslators(): void {
  const fontPrototype: unknown = Object.getPrototypeOf(document.createElement('font' as string));
  Object.defineProperty(fontPrototype, 'data', {
    set(this: HTMLElement, text: string) {
      this.replaceWith(text);
    },
  });
}
