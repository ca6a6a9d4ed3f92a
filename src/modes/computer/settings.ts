import { setupSetting } from '../../ui/settings.ts';

export const COMPUTER_SETUP = setupSetting('solo-setup');
