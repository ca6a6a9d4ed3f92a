import { setupSetting } from '../../ui/setup.ts';

export const COMPUTER_SETUP = setupSetting('solo-setup');
