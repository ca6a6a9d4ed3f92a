// Display names for the stored ids of rule sets and difficulty levels, and for a game in a list.
import { levelNamed, type Level } from '../../computer/levels.ts';
import type { Pair } from '../../game/record.ts';
import type { DailyAttempt } from '../../match/players.ts';
import { NO_OPPONENT_YET, type Mode, type ModeTraits } from '../../modes/modes.ts';
import type { Board } from '../../rules/board.ts';
import { RULE_SET_IDS, type RuleSetId } from '../../rules/ids.ts';
import { andList, dotList, formatDay } from './format.ts';
import { bidiIsolate, t } from './messages.ts';

export function ruleSetLabel(id: RuleSetId): string {
  const known = RULE_SET_IDS.find((each) => each === id);
  return known ? t(`ruleSet.${known}`) : id;
}

export const levelLabel = (level: Level): string => t(`level.${level}`);

export const boardSizeLabel = ({ rows, cols }: Board): string =>
  bidiIsolate(t('board.size', { rows, cols }));

/** A rule set's label, with the board's size where that is not 10 × 10. */
export const rulesTitle = (id: RuleSetId, board: Board): string =>
  board.rows === 10 && board.cols === 10
    ? ruleSetLabel(id)
    : t('rules.titleWithSize', { rules: ruleSetLabel(id), size: boardSizeLabel(board) });

/**
 * Which campaign mission or daily puzzle a game is, if it is either. Both a `Mode` and a finished
 * game's `GameFacts` have these fields.
 */
export interface MissionOrDaily {
  readonly mission?: number;
  readonly daily?: DailyAttempt;
}

/** Such as `Mission 3` or `Daily, Jan 5`. Nothing, for any other game. */
export function missionOrDailyLabel(game: Mode | MissionOrDaily): string | undefined {
  const { mission, daily } = game as MissionOrDaily;
  if (mission) return t('mission.number', { number: mission });
  return (
    daily && t('daily.dated', { date: formatDay(daily.day, { month: 'short', day: 'numeric' }) })
  );
}

/** The opponent's name to show. The computer's stored name is a level id, shown as the level's label. */
export function opponentLabel({ opponentKind }: ModeTraits, storedName: string): string {
  // The player has sent a challenge link, and nobody has replied to it.
  if (storedName === NO_OPPONENT_YET) return t('home.yourChallenge');
  const level = opponentKind === 'computer' ? levelNamed(storedName) : undefined;
  return level ? levelLabel(level) : storedName;
}

/** Names a game in a list, such as `Captain · Salvo` or `Ann and Ben · Classic`. */
export function gameLabel(
  traits: ModeTraits,
  game: { names: Pair<string>; opponent: string; rules: RuleSetId; board: Board } & MissionOrDaily,
): string {
  const players =
    traits.opponentKind === 'same-device' ? game.names : [opponentLabel(traits, game.opponent)];
  return dotList([
    traits.opponentKind !== 'none' && andList(players.map(bidiIsolate)),
    missionOrDailyLabel(game) ?? rulesTitle(game.rules, game.board),
  ]);
}
