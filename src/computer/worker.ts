import { chooseShots, type Question } from './choose.ts';

addEventListener('message', ({ data, ports: [reply] }: MessageEvent<Question>) => {
  reply?.postMessage(chooseShots(data));
});
