// The part of the app that needs WebRTC, as one chunk that loads on demand.
export { parseCode } from './code.ts';
export { linkDirectly } from './direct-link.ts';
export { passToOtherTabs } from './other-tabs.ts';
export { Pairing } from './pairing.ts';
