import { chooseOrder } from '../computer/fleet-moves.ts';
import type { PastGame } from '../computer/past-game.ts';
import type { Level } from '../computer/levels.ts';
import { shooterViewOf } from '../computer/shooter-view.ts';
import { otherSide } from '../game/record.ts';
import { secureRandom } from '../match/secure-random.ts';
import { LocalSeat } from '../match/local-seat.ts';
import type { Match } from '../match/match.ts';
import { pause, type Computer } from './computer.ts';
import { SeatedPlay } from './play.ts';

/** The pause before the computer fires, so that the player sees their own shot land first. */
const BEAT_MS = 500;
/** How much of that the computer leaves to the page, which is drawing that shot. */
const LANDING_MS = 100;

/** A game against the computer, whose worker is shown public knowledge only. */
export class SoloPlay extends SeatedPlay {
  readonly level: Level;

  readonly #computer: Computer;

  constructor(
    match: Match,
    seat: LocalSeat,
    computer: Computer,
    level: Level,
    pastGames: readonly PastGame[],
    beat = BEAT_MS,
  ) {
    super(match, seat);
    this.level = level;
    this.#computer = computer;
    new LocalSeat(match, otherSide(seat.side), async (game, headings, signal) => {
      const waited = pause(beat);
      await Promise.race([waited, pause(LANDING_MS)]);
      const question = { game: game.header.id, level, pastGames, view: shooterViewOf(game) };
      const [cells] = await Promise.all([computer.ask('fire', question, signal), waited]);
      return cells && { cells, order: chooseOrder(game, headings, secureRandom()) };
    });
  }

  async hint(): Promise<Float64Array | undefined> {
    const view = shooterViewOf(this.game, this.side);
    const chances = await this.#computer.ask('chances', { view }, this.closing.signal);
    if (chances) await this.match.noteHint();
    return chances;
  }
}
