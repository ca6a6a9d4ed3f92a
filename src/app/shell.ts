import type { Database } from '../storage/database.ts';
import type { StoredSettings } from '../storage/stored-settings.ts';
import type { NoticeBoard } from './notice-board.ts';
import type { Router } from './router.ts';

/** The parts that are there from the start, for those that load later to build on. */
export interface Shell {
  readonly database: Database;
  readonly settings: StoredSettings;
  readonly board: NoticeBoard;
  readonly router: Router;
}
