import { choose, type Question } from './choose.ts';

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<Question>) => {
  reply?.postMessage(choose(data));
});
