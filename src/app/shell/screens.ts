// The table of screens. Every screen except home is fetched when its route is first visited.
import { html, type TemplateResult } from 'lit';
import type { Route, ScreenName } from '../../ui/routes.ts';
import '../../ui/screens/home/home-screen.ts';
import { loadMessages, withMessages } from '../../ui/text/messages.ts';

interface Screen<Name extends ScreenName> {
  /** Fetches the module that defines the screen's element. */
  readonly load?: () => Promise<unknown>;
  /**
   * If set, the game screen is fetched along with this screen, so that a game can begin even if the
   * network is then lost.
   */
  readonly preloadsGameScreen?: true;
  readonly render: (route: Route<Name>) => TemplateResult;
}

const SCREENS: { readonly [Name in ScreenName]: Screen<Name> } = {
  home: { render: () => html`<bs-home></bs-home>` },
  computer: {
    load: () => import('../../modes/computer/ui/computer-screen.ts'),
    preloadsGameScreen: true,
    render: () => html`<bs-computer></bs-computer>`,
  },
  friend: {
    load: () => withMessages('remotePlayScreens', import('../../modes/friend/ui/friend-screen.ts')),
    preloadsGameScreen: true,
    render: ({ code, game }) => html`<bs-friend .code=${code} .game=${game}></bs-friend>`,
  },
  room: {
    load: () => withMessages('remotePlayScreens', import('../../modes/friend/ui/room-screen.ts')),
    render: ({ code }) => html`<bs-room .code=${code}></bs-room>`,
  },
  challenge: {
    load: () =>
      withMessages('remotePlayScreens', import('../../modes/challenge/ui/challenge-screen.ts')),
    render: ({ link }) => html`<bs-challenge .link=${link}></bs-challenge>`,
  },
  pass: {
    load: () => import('../../modes/pass-and-play/ui/pass-screen.ts'),
    preloadsGameScreen: true,
    render: ({ rematch }) => html`<bs-pass ?rematch=${rematch}></bs-pass>`,
  },
  daily: {
    load: () => withMessages('secondaryScreens', import('../../modes/daily/ui/daily-screen.ts')),
    render: () => html`<bs-daily></bs-daily>`,
  },
  campaign: {
    load: () =>
      withMessages('secondaryScreens', import('../../modes/mission/ui/campaign-screen.ts')),
    preloadsGameScreen: true,
    render: ({ mission }) => html`<bs-campaign .initialMission=${mission}></bs-campaign>`,
  },
  // Torpedo Drill and Torpedo Hunt are solo games with a limited supply of shots.
  drill: {
    load: () => import('../../modes/torpedo/ui/torpedo-screen.ts'),
    preloadsGameScreen: true,
    render: () => html`<bs-torpedo variant="drill"></bs-torpedo>`,
  },
  hunt: {
    load: () => import('../../modes/torpedo/ui/torpedo-screen.ts'),
    preloadsGameScreen: true,
    render: () => html`<bs-torpedo variant="hunt"></bs-torpedo>`,
  },
  game: {
    load: () => import('../../ui/screens/game/game-screen.ts'),
    render: ({ id, review }) => html`<bs-game .gameId=${id} ?review=${review}></bs-game>`,
  },
  shared: {
    load: () =>
      withMessages(
        'secondaryScreens',
        import('../../ui/screens/shared-game/shared-game-screen.ts'),
      ),
    render: ({ code }) => html`<bs-shared-game .code=${code}></bs-shared-game>`,
  },
  history: {
    load: () =>
      withMessages('secondaryScreens', import('../../ui/screens/history/history-screen.ts')),
    render: () => html`<bs-history></bs-history>`,
  },
  settings: {
    load: () =>
      withMessages('secondaryScreens', import('../../ui/screens/settings/settings-screen.ts')),
    render: () => html`<bs-settings></bs-settings>`,
  },
};

/** Fetches all the code and text that a screen needs. Returns nothing for one that needs none. */
export function fetchScreen(name: ScreenName): Promise<unknown> | undefined {
  const { load, preloadsGameScreen } = SCREENS[name];
  return (
    load &&
    Promise.all([
      load(),
      preloadsGameScreen && SCREENS.game.load?.(),
      import('../games/play-services.ts'),
      loadMessages(),
    ])
  );
}

export const renderScreen = <Name extends ScreenName>(route: Route<Name>): TemplateResult =>
  SCREENS[route.screen].render(route);
