import { seededRandom } from '../rules/random.ts';
import { officer } from './officer.ts';
import type { WorkerRequest } from './tasks.ts';

// A first game meets the Officer, and need not wait for the rest to load.
async function answer(request: WorkerRequest): Promise<unknown> {
  const random = seededRandom(request.seed);
  return request.task === 'fire' && request.question.level === 'Officer'
    ? officer(request.question.view, random)
    : (await import('./tasks.ts')).perform(request, random);
}

onmessage = ({ data, ports: [reply] }: MessageEvent<WorkerRequest>) => {
  answer(data).then((result) => reply?.postMessage(result), reportError);
};
