import type { Answer, Question, Task } from '../computer/tasks.ts';
import { secureSeed } from '../match/secure-random.ts';
import type { NoticeBoard } from './notice-board.ts';

/** A worker that the system has killed sends no event, so silence counts as failure. */
const PATIENCE_MS = 2500;
const RETRY_MS = 500;

export const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

/** The computer's worker, which is started again whenever it fails. */
export class Computer {
  readonly #board: NoticeBoard;
  #worker: Worker | undefined;

  constructor(board: NoticeBoard) {
    this.#board = board;
  }

  /** Keeps asking until there is an answer. Resolves to nothing only once the signal has aborted. */
  async ask<T extends Task>(
    task: T,
    question: Question<T>,
    signal?: AbortSignal,
  ): Promise<Answer<T> | undefined> {
    const request = { task, question, seed: secureSeed() };
    let answer: Answer<T> | undefined;
    for (let attempt = 1; !answer && !signal?.aborted; attempt++) {
      if (attempt === 4)
        this.#board.post('computer', {
          text: 'The computer cannot start. Still trying; your game is saved.',
          trouble: true,
        });
      answer = await this.#askOnce<Answer<T>>(request, PATIENCE_MS * attempt);
      if (!answer) await pause(RETRY_MS * attempt);
    }
    this.#board.withdraw('computer');
    return answer;
  }

  async #askOnce<T>(request: object, patience: number): Promise<T | undefined> {
    const { port1: answers, port2: reply } = new MessageChannel();
    let worker = this.#worker;
    const answer = await new Promise<T | undefined>((resolve) => {
      const fail = (): void => {
        resolve(undefined);
      };
      worker = this.#worker ??= new Worker(new URL('../computer/worker.ts', import.meta.url), {
        type: 'module',
      });
      worker.onerror = fail;
      void pause(patience).then(fail);
      answers.onmessage = ({ data }: MessageEvent<T>) => {
        resolve(data);
      };
      worker.postMessage(request, [reply]);
    }).catch(() => undefined);
    answers.close();
    if (!answer && worker === this.#worker) {
      worker?.terminate();
      this.#worker = undefined;
    }
    return answer;
  }
}
