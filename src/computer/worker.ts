import { seededRandom } from '../rules/random.ts';
import { officer } from './officer.ts';
import type { Request } from './tasks.ts';

// A first game meets the Officer, and need not wait for the rest to load.
async function answer(request: Request): Promise<unknown> {
  const random = seededRandom(request.seed);
  return request.task === 'fire' && request.question.level === 'Officer'
    ? officer(request.question.outlook, random)
    : (await import('./tasks.ts')).perform(request, random);
}

onmessage = ({ data, ports: [reply] }: MessageEvent<Request>) => {
  answer(data).then((result) => reply?.postMessage(result), reportError);
};
