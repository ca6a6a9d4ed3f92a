// What the server and a page both know of rooms. The frames are described in docs/formats.md.

/** The limits that a server enforces on rooms. See docs/hosting.md. */
export const ROOM_LIMITS = {
  /** Two players, and space for late guests and for sockets that have not yet timed out. */
  socketsInRoom: 8,
  perAddress: { sockets: 128, rooms: 64, rate: 4 },
  /** `rate` is a multiple of what one socket may send. */
  inAll: { sockets: 10_000, rooms: 5000, rate: 400 },
};

export const ROOM_PATH = /^\/room\/([0-9a-f]{32})$/;

const PRESENCE_MARK = '#';

/** The frame by which the server says how many other sockets are in the room. */
export const makePresence = (others: number): string => PRESENCE_MARK + String(others);

export const parsePresence = (frame: string): number | undefined =>
  frame.startsWith(PRESENCE_MARK) ? Number(frame.slice(1)) : undefined;
