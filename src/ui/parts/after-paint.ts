import { nextTask } from '../../lib/next-task.ts';

/** The browser paints between its animation frame callbacks and the next task. */
export const afterPaint = (): Promise<unknown> => new Promise(requestAnimationFrame).then(nextTask);
