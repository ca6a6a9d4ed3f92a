import { chooseOrder } from '../computer/helm.ts';
import type { Lesson } from '../computer/lesson.ts';
import type { Level } from '../computer/levels.ts';
import { outlookOf } from '../computer/outlook.ts';
import { otherSide } from '../game/record.ts';
import { freshRandom } from '../match/entropy.ts';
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
    lessons: readonly Lesson[],
    beat = BEAT_MS,
  ) {
    super(match, seat);
    this.level = level;
    this.#computer = computer;
    new LocalSeat(match, otherSide(seat.side), async (game, headings, signal) => {
      const waited = pause(beat);
      await Promise.race([waited, pause(LANDING_MS)]);
      const question = { game: game.header.id, level, lessons, outlook: outlookOf(game) };
      const [cells] = await Promise.all([computer.ask('fire', question, signal), waited]);
      return cells && { cells, order: chooseOrder(game, headings, freshRandom()) };
    });
  }

  async hint(): Promise<Float64Array | undefined> {
    const outlook = outlookOf(this.game, this.side);
    const chances = await this.#computer.ask('chances', { outlook }, this.closing.signal);
    if (chances) await this.match.noteHint();
    return chances;
  }
}
