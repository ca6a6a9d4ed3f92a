import { DEFAULT_LEVEL, LEVELS, type Level } from '../computer/levels.ts';
import { commitTo } from '../fleet/commitment.ts';
import { otherSide, RECORD_FORMAT, SIDES, type Header } from '../game/record.ts';
import { freshHex, freshRandom } from '../match/entropy.ts';
import { LocalSeat } from '../match/local-seat.ts';
import { Match, type Unavailable } from '../match/match.ts';
import type { GameStore } from '../match/store.ts';
import type { Layout } from '../rules/layout.ts';
import { randomLayout } from '../rules/random-layout.ts';
import type { Rules } from '../rules/rules.ts';
import type { Play } from '../ui/services.ts';
import { computerGunner } from './computer-gunner.ts';
import type { NoticeBoard } from './notice-board.ts';

export async function startSolo(
  store: GameStore,
  rules: Rules,
  level: Level,
  layout: Layout,
): Promise<string> {
  const id = freshHex(16);
  const header: Header = { format: RECORD_FORMAT, id, rules, names: ['You', level], starter: 0 };
  const layouts = [layout, randomLayout(rules, freshRandom())] as const;
  const lines = SIDES.map((side) => {
    const secret = { layout: layouts[side], salt: freshHex(32) };
    return { entry: commitTo(header, side, secret), secret };
  });
  await Match.create(store, header, [{ kind: 'person' }, { kind: 'computer', level }], lines);
  return id;
}

/** Opens a stored game and fills its seats. */
export async function takeSeats(
  store: GameStore,
  board: NoticeBoard,
  id: string,
): Promise<Play | Unavailable> {
  const match = await Match.open(store, id);
  if (typeof match === 'string') return match;

  const side = match.players[0].kind === 'person' ? 0 : 1;
  const opponent = match.players[otherSide(side)];
  const level = LEVELS.find((name) => opponent.kind === 'computer' && name === opponent.level);
  const seat = new LocalSeat(match, side);
  new LocalSeat(match, otherSide(side), computerGunner(level ?? DEFAULT_LEVEL, board));

  return {
    side,
    layout: match.secretOf(side)?.layout ?? [],
    get game() {
      return match.game;
    },
    get lost() {
      return match.lost;
    },
    fire: (cells) => seat.fire(cells),
    async resign() {
      await seat.resign();
      await match.settled();
    },
    watch: (watcher) => {
      match.watch(watcher);
    },
    // A shot in flight still gets its answer, and a finished game both of its endings.
    close: () =>
      void match.settled().then(() => {
        match.close();
      }),
  };
}
