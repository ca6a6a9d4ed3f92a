type DetailOf<Name extends keyof HTMLElementEventMap> =
  HTMLElementEventMap[Name] extends CustomEvent<infer Detail> ? Detail : never;

/** Sends one of the events that an element declares in `HTMLElementEventMap`. */
export function emit<Name extends keyof HTMLElementEventMap>(
  from: HTMLElement,
  name: Name,
  detail: DetailOf<Name>,
): void {
  from.dispatchEvent(new CustomEvent(name, { detail }));
}
