import type { Choice, Question } from '../computer/choose.ts';
import type { Level } from '../computer/levels.ts';
import { freshSeed } from '../match/entropy.ts';
import type { Gunner } from '../match/local-seat.ts';
import type { NoticeBoard } from './notice-board.ts';

/** The pause before the computer fires, so that the player sees their own shot land first. */
const BEAT_MS = 500;
/** A worker that the system has killed sends no event, so silence counts as failure. */
const PATIENCE_MS = 2500;

const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

let worker: Worker | undefined;

/** Resolves to nothing if the worker fails. The next question then starts a new one. */
async function ask(question: Question, patience: number): Promise<Choice | undefined> {
  const { port1: answers, port2: reply } = new MessageChannel();
  const choice = await new Promise<Choice | undefined>((resolve) => {
    const fail = (): void => {
      resolve(undefined);
    };
    worker ??= new Worker(new URL('../computer/worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = fail;
    void pause(patience).then(fail);
    answers.onmessage = ({ data }: MessageEvent<Choice>) => {
      resolve(data);
    };
    worker.postMessage(question, [reply]);
  }).catch(() => undefined);
  answers.close();
  if (!choice) {
    worker?.terminate();
    worker = undefined;
  }
  return choice;
}

/** Takes a side's shots from the computer's worker, which is shown public knowledge only. */
export const computerGunner =
  (level: Level, board: NoticeBoard): Gunner =>
  async (game, headings, signal) => {
    const question: Question = { level, game, headings, seed: freshSeed() };
    let choice: Choice | undefined;
    for (let attempt = 1; !choice && !signal.aborted; attempt++) {
      if (attempt === 4)
        board.post('computer', {
          text: 'The computer cannot start. Still trying; your game is saved.',
          trouble: true,
        });
      [choice] = await Promise.all([
        ask(question, PATIENCE_MS * attempt),
        pause(BEAT_MS * attempt),
      ]);
    }
    board.withdraw('computer');
    return choice;
  };
