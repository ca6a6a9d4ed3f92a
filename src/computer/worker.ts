// The entry point of the Web Worker that runs the computer opponent, hints and shot grading. Each
// message is a request, with a port on which to send the answer.
import { seededRandom } from '../rules/random.ts';
import { officer } from './officer.ts';
import type { WorkerRequest } from './tasks.ts';

// The Officer is the default difficulty level, so its code is imported statically. In a game
// without special weapons, it can then fire without waiting for the other levels' code to load.
async function answer(request: WorkerRequest): Promise<unknown> {
  const random = seededRandom(request.seed);
  return request.task === 'fire' &&
    request.question.level === 'Officer' &&
    !request.question.view.rules.weapons
    ? officer(request.question.view, random)
    : (await import('./tasks.ts')).perform(request, random);
}

onmessage = ({ data, ports: [reply] }: MessageEvent<WorkerRequest>) => {
  answer(data).then((result) => reply?.postMessage(result), reportError);
};
