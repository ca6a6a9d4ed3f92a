import { expect } from '@playwright/test';
import { button, tabTo } from './player.ts';

export const slider = (page) => page.getByRole('slider', { name: 'Shot' });
export const figure = (page, name) => page.getByRole('figure', { name, exact: true });

export async function openReview(page, control = button(page, 'Review')) {
  await tabTo(page, control, 'Enter');
  await expect(figure(page, 'Accuracy')).toContainText(/\d+%/);
  await tabTo(page, slider(page));
}
