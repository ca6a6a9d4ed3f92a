import type { Answer, Question, Task } from '../../computer/tasks.ts';
import { delay } from '../../lib/delay.ts';
import { secureSeed } from '../../match/secure-random.ts';
import type { Computer } from '../../modes/mode-services.ts';
import type { Notices } from '../../ui/services.ts';

/**
 * A worker that the system has killed sends no event, so an attempt fails if it gets no answer
 * within this time.
 */
const TIMEOUT_MS = 2500;
const RETRY_MS = 500;
const ATTEMPTS_BEFORE_NOTICE = 3;

/**
 * Runs the computer opponent's calculations in a Web Worker, which is started again whenever it
 * fails.
 */
export class ComputerWorker implements Computer {
  readonly #notices: Notices;
  #worker: Worker | undefined;

  constructor(notices: Notices) {
    this.#notices = notices;
  }

  /**
   * The worker's answer, or `undefined` if `abort` aborts first. The timeout and the delay before
   * a retry both grow with each attempt.
   */
  async ask<T extends Task>(
    task: T,
    question: Question<T>,
    abort?: AbortSignal,
  ): Promise<Answer<T> | undefined> {
    const request = { task, question, seed: secureSeed() };
    let answer: Answer<T> | undefined;
    for (let attempt = 1; !answer && !abort?.aborted; attempt++) {
      if (attempt > ATTEMPTS_BEFORE_NOTICE)
        this.#notices.set('computer', {
          message: { key: 'notice.computerFailed' },
          tone: 'problem',
        });
      answer = await this.#askOnce<Answer<T>>(request, TIMEOUT_MS * attempt);
      if (!answer) await delay(RETRY_MS * attempt);
    }
    this.#notices.set('computer', undefined);
    return answer;
  }

  /** If the worker fails or does not answer in time, terminates it and resolves to `undefined`. */
  async #askOnce<T>(request: object, timeoutMs: number): Promise<T | undefined> {
    const { port1: pagePort, port2: workerPort } = new MessageChannel();
    let worker = this.#worker;
    const answer = await new Promise<T | undefined>((resolve) => {
      const fail = (): void => {
        resolve(undefined);
      };
      worker = this.#worker ??= new Worker(new URL('../../computer/worker.ts', import.meta.url), {
        type: 'module',
      });
      worker.onerror = fail;
      setTimeout(fail, timeoutMs);
      pagePort.onmessage = ({ data }: MessageEvent<T>) => {
        resolve(data);
      };
      worker.postMessage(request, [workerPort]);
    }).catch(() => undefined);
    pagePort.close();
    if (!answer && worker === this.#worker) {
      worker?.terminate();
      this.#worker = undefined;
    }
    return answer;
  }
}
