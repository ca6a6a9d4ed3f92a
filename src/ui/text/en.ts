// The catalogue: everything that a player reads or hears, in ICU MessageFormat. A message is a whole
// sentence or label. It may use the tags <b>, <bdi> and <nobr> if it is shown with `rich`.

/** What the home screen and the notices need. Only this part is in the first download. */
export const firstScreen = {
  // Words that many screens use
  'common.cancel': 'Cancel',
  'common.close': 'Close',
  'common.delete': 'Delete',
  'common.resign': 'Resign',
  // What stands between the items of a plain list, and between two sentences.
  'separator.item': ', ',
  'separator.sentence': ' ',

  // Display names of stored ids
  'ruleSet.Classic': 'Classic',
  'ruleSet.Quick': 'Quick',
  'ruleSet.Salvo': 'Salvo',
  'ruleSet.Sea Battle': 'Sea Battle',
  'ruleSet.Deep Water': 'Deep Water',
  'ruleSet.Arsenal': 'Arsenal',
  'ruleSet.Custom': 'Custom',
  'ruleSet.Torpedo Drill': 'Torpedo Drill',
  'ruleSet.Torpedo Hunt': 'Torpedo Hunt',
  'ruleSet.Daily': 'Daily',
  'ruleSet.Mission': 'Mission',
  'mission.number': 'Mission {number, number}',
  'daily.dated': 'Daily, {date}',
  'level.Cadet': 'Cadet',
  'level.Officer': 'Officer',
  'level.Captain': 'Captain',
  'level.Admiral': 'Admiral',
  'board.size': '{rows, number}\u00a0×\u00a0{cols, number}',
  'rules.titleWithSize': '{rules} {size}',

  // The button for each start screen in src/modes/modes.ts
  'start.computer': 'Play the computer',
  'start.computer.about': 'Four opponents, from Cadet to Admiral',
  'start.friend': 'Play a friend',
  'start.friend.about': 'Here, far away, or later',
  'start.pass': 'Pass and play',
  'start.pass.about': 'Two players on this device',
  'start.daily': 'Daily',
  'start.daily.about': 'Today’s short hunt',
  'start.campaign': 'Campaign',
  'start.campaign.about': 'Your first mission',
  'start.drill': 'Torpedo Drill',
  'start.drill.about': 'Five small boats',
  'start.hunt': 'Torpedo Hunt',
  'start.hunt.about': 'A whole fleet',

  'home.title': 'Battleship',
  'home.tagline': 'Find their fleet before they find yours.',
  'home.newGame': 'New game',
  'home.otherGames':
    '{count, plural, one {# more unfinished game} other {# more unfinished games}}',
  'home.install': 'Install',
  'home.worksOffline': 'Works offline',
  'home.installByHand.heading': 'Add to your Home Screen',
  'home.expiryWarning':
    'This browser deletes your games after seven days without a visit. Back them up, and install the game.',
  'home.backUp': 'Back up',
  'home.resume': 'Resume: {game}',
  'home.round': 'Turn {round, number}',
  'home.torpedoesLeft': 'Torpedoes left: {count, number}',
  'home.shipsLeft': 'ships left: {own, number} against {enemy, number}',
  'home.targetsLeft': 'ships left: {enemy, number}',
  'home.yourTurn': 'Your turn',
  'home.theirTurn': 'Their turn',
  'home.deletedByFriend': 'They have deleted it',
  'home.yourChallenge': 'Your challenge',
  'home.awaits.fleet': 'Place your fleet',
  'home.awaits.reply': 'Waiting for a reply',
  'home.awaits.result': 'Waiting for the result',
  'home.namedTurn': '{name}’s turn',
  'home.resignGame': 'Resign {game}',
  'home.resignFor': 'Resign for {name}?',
  'home.deleteUnreadable': 'Delete the unreadable save',
  'home.deleteUnreadableFrom': 'Delete the unreadable save {when}',
  'history.title': 'History',
  'settings.title': 'Settings',

  'save.deleteGame': 'Delete {game}',
  'save.delete.heading': 'Delete this game?',
  'save.delete.advice': 'It is removed from this device and cannot be brought back.',
  'save.resign.heading': 'Resign this game?',
  'save.resign.advice': 'You lose the game, and the hidden ships are shown.',
  'save.resign.beforeBattle': 'The battle has not begun, so nobody wins.',
  'save.damaged.heading': 'This save cannot be read',
  'save.damaged.advice':
    'It is damaged. It is kept as it is, and your other games are not affected.',
  'save.newer.heading': 'This save cannot be read yet',
  'save.newer.advice':
    'A newer version of Battleship wrote it. It is kept, and opens once you update.',

  'notice.region': 'Notices',
  'notice.dismiss': 'Dismiss',
  'notice.offlineReady': 'Ready to play offline.',
  'notice.newVersion': 'A new version is ready. Your games are kept.',
  'notice.update': 'Update',
  'notice.notLoaded': 'Part of the game could not be loaded. Check the connection.',
  'notice.reload': 'Reload',
  'notice.storage.full':
    'Storage is full, so games and settings are not being saved. Keep this page open, and delete old games or free some space.',
  'notice.storage.refused':
    'This browser refuses storage, so games and settings are not being saved. You can play on while this page is open.',
  'notice.storage.lost':
    'The browser has lost its storage for now, so new shots are not being saved. Close the browser fully and open it again, to go on from the last saved shot.',
  'notice.storage.reloaded':
    'The browser lost its storage for a moment, so your last action did not happen. Try it again.',
  'notice.notDeleted': 'The game could not be deleted, because storage is not working.',
  'notice.computerFailed': 'The computer cannot start. Still trying; your game is saved.',

  'help.title': 'How to play',
} as const;

/** What setting up and playing a game need. Loaded with every screen except home. */
export const playScreens = {
  'common.back': 'Back',
  'common.home': 'Home',
  'common.done': 'Done',
  'common.share': 'Share',
  'common.copy': 'Copy',
  'common.copied': 'Copied',
  'common.yourName': 'Your name',
  'common.yourName.placeholder': 'Shown to friends',
  'common.confirmShots': 'Confirm shots: the first tap aims, the second fires',

  // Display names of stored ids
  'ship.Patrol Boat': 'Patrol Boat',
  'ship.Minesweeper': 'Minesweeper',
  'ship.Destroyer': 'Destroyer',
  'ship.Cruiser': 'Cruiser',
  'ship.Submarine': 'Submarine',
  'ship.Battleship': 'Battleship',
  'ship.Carrier': 'Carrier',
  'ship.Supercarrier': 'Supercarrier',
  'ship.cells':
    '{size, plural, =1 {{first}} other {{first} to {last}}}{submerged, select, yes {, submerged} other {}}',
  'level.Cadet.about': 'Fires at random',
  'level.Officer.about': 'Follows up every hit',
  'level.Captain.about': 'Fires where ships fit best',
  'level.Admiral.about': 'Plays the odds, and learns you',

  // A cell's accessible name is a list: its coordinate, then whichever of these messages apply.
  'cell.mark.unknown': 'unknown',
  'cell.mark.miss': 'miss',
  'cell.mark.hit': 'hit',
  'cell.mark.sunk': 'sunk',
  'cell.mark.clear': 'miss, known to be empty',
  'cell.mark.island': 'island',
  'cell.sonarCount': '{count, number} counted around {cell}',
  'cell.inReach': 'in reach',
  'cell.highlighted': 'marked',
  'cell.suggested': 'suggested',
  'cell.empty': 'empty',
  'cell.laser': 'laser',
  'cell.pencilled': 'pencilled as no ship',
  'cell.distance': '{distance, plural, one {# step away} other {# steps away}}',
  'cell.chance': '{chance, number, ::percent} chance',
  'cell.ship':
    '{ship}{submerged, select, yes { submerged} other {}}{quarters, select, yes { quarters} other {}}{damaged, select, yes { damaged} other {}}',
  'cell.picked': 'picked',
  'cell.best': 'best cell',
  'board.zoomIn': 'Zoom in',
  'board.zoomOut': 'Zoom out',
  'rules.options': 'Game options',
  'rules.badSize': 'Rows and columns must be whole numbers from 1 to {max, number}.',
  'rules.too-small': 'A {size} board is too small for this fleet.',
  'rules.too-tight': 'A {size} board is too tight for this fleet.',
  'rules.noRoomOnMap': 'The sea on this map is too small for this fleet, so it needs open sea.',
  'rules.nearestBoard': 'The nearest that works is {size}.',
  'rules.noBoard': 'Try fewer or shorter ships.',
  'map.skerries': 'Skerries',
  'map.atoll': 'Atoll',
  'map.strait': 'Strait',
  'map.twins': 'Twins',
  'map.cape': 'Cape',

  'place.title': 'Place your fleet',
  'place.titleFor': '<bdi>{name}</bdi>: Place your fleet',
  'place.board': 'Your waters',
  'place.fleet': 'Your fleet',
  'place.keys': 'Arrows move. Enter picks up a ship, and R rotates it.',
  'place.shuffle': 'Shuffle',
  'place.clear': 'Clear',
  'place.ready': 'Ready',
  'place.arrange': 'Drag a ship to move it, or tap it to rotate. Then press Ready.',
  'place.fromTray': 'Drag a ship from the tray, or tap it and then a cell.',
  'place.shuffled': 'Shuffled.',
  'place.pickedUp': '{ship} picked up.',
  'place.selected': '{ship} selected.',
  'place.next.key': 'Arrows move it, R rotates, Enter drops, Escape cancels.',
  'place.next.drag': 'Let go to drop it.',
  'place.next.tap': 'Tap the cell where it should begin.',
  'place.placed': '{ship} placed, {cells}.',
  'place.backInTray': '{ship} is back in the tray.',
  'place.incomplete':
    'Place every ship first: {count, plural, one {# ship} other {# ships}} still in the tray. Shuffle places them all.',
  'place.noRoom.off-board': 'Not enough room. The {ship} would leave the board.',
  'place.noRoom.aground': 'Not enough room. The {ship} would lie on an island.',
  'place.noRoom.overlaps': 'Not enough room. The {ship} would overlap the {other}.',
  'place.noRoom.touches':
    'Not enough room. The {ship} would touch the {other}, and ships may not touch.',
  'place.noRoom.toRotate': 'Not enough room. There is nowhere for the {ship} to turn.',
  'place.rotate': 'Rotate, now {direction}',
  // The number is the ship's rotation in quarter turns. The last two matter only for a ship whose
  // ends differ.
  'place.direction.0': 'Across',
  'place.direction.1': 'Down',
  'place.direction.2': 'Left',
  'place.direction.3': 'Up',
  'place.depth': 'Depth of the {ship}',
  'place.depth.surfaced': 'Surfaced',
  'place.depth.submerged': 'Submerged',
  'place.depth.willSurface': 'The {ship} will be placed on the surface.',
  'place.depth.willSubmerge': 'The {ship} will be placed submerged.',
  'place.move': 'Move',
  'place.pickUp': 'Pick up the {ship}',
  'place.tray': 'Tray',
  'place.form': 'Place a ship',
  'place.form.ship': 'Ship',
  'place.form.row': 'Row',
  'place.form.col': 'Column',
  'place.form.rotation': 'Direction',
  'place.form.submit': 'Place',
  'place.opponentReady': '<b><bdi>{name}</bdi></b> is ready',
  'place.opponentPlacing': '<b><bdi>{name}</bdi></b> is placing ships',
  'place.youStart': '{rules}, {size}. You fire first.',
  'place.theyStart': '{rules}, {size}. They fire first.',

  // `who` is `you`, `they`, or anything else for a side that goes by its `name`.
  'game.fleet': '{who, select, you {Your fleet} they {Their fleet} other {{name}’s fleet}}',
  'game.waters': '{who, select, you {Your waters} they {Enemy waters} other {{name}’s waters}}',
  'game.side': '{who, select, you {You} they {They} other {{name}}}',
  'game.sharedDevice': 'Pass and play',
  'game.menu': 'Menu',
  'game.givesUp': '{name} gives up.',
  'save.missing.heading': 'This game is not here',
  'save.missing.advice':
    'It has been deleted, it was played in another browser, or it is a challenge that has had its reply.',
  'save.unreachable.heading': 'This game cannot be opened now',
  'save.unreachable.advice':
    'The browser is not letting Battleship read its storage. Close the browser fully, and try again.',

  // `distance` is from the shot to the nearest ship, if the rules report that. Otherwise it is 0.
  'shot.miss':
    '{who, select, you {You} they {They} other {{name}}} missed at {cell}{distance, plural, =0 {} one {, # step from a ship} other {, # steps from a ship}}.',
  'shot.hit': '{who, select, you {You} they {They} other {{name}}} hit at {cell}.',
  'shot.sunk':
    '{who, select, you {You sank their} they {They sank your} other {{name} sank the}} {ships} at {cell}!',
  'shot.several':
    '{who, select, you {You} they {They} other {{name}}} hit {hits, number} of {shots, number}.',
  'shot.severalSunk':
    '{who, select, you {You} they {They} other {{name}}} hit {hits, number} of {shots, number} and sank {who, select, you {their} they {your} other {the}} {ships}!',
  'shot.cellsHit': '{who, select, you {You} they {They} other {{name}}} hit {cells}.',
  // `use` is the text of the message 'weapon.use', such as "Sonar at E5".
  'shot.use':
    '{who, select, you {Your} they {Their} other {{name}’s}} {use} {outcome, select, count {found {count, plural, =0 {no ship} one {# ship cell} other {# ship cells}}.} sunk {hit {cells} and sank {who, select, you {their} they {your} other {the}} {ships}!} hit {hit {cells}.} other {missed.}}',
  'shot.earnedCharge': 'Charge earned!',
  'shot.earnedLaser': 'Space laser unlocked! It reaches submerged ships.',
  'shot.earnedMoves': 'You may now move your fleet.',

  // Each weapon in src/rules/weapons.ts has a label, a `.prompt` that says how to aim it, and an
  // `.about` description, which is in `secondaryScreens`.
  'weapon.sonar': 'Sonar',
  'weapon.sonar.prompt': 'Pick the middle of the area to scan.',
  'weapon.air-strike': 'Air strike',
  'weapon.air-strike.prompt': 'Pick the middle of the air strike.',
  'weapon.torpedo': 'Torpedo',
  'weapon.torpedo.prompt': 'Pick a cell on the edge to launch from.',
  'weapon.shell': 'Shell',
  // The words that a player may type in the Target field, besides the weapons' labels. Each message
  // is a list of alternatives, separated by spaces.
  'typed.N': 'north up',
  'typed.E': 'east right',
  'typed.S': 'south down',
  'typed.W': 'west left',
  'typed.row': 'row',
  'typed.column': 'column col',
  'typed.ignored': 'at from',
  'weapon.use':
    '{weapon} {heading, select, N {north from} E {east from} S {south from} W {west from} other {at}} {cell}',
  'weapon.rotate': 'Turn its direction',

  'battle.aimingWeapon':
    '{use} {count, plural, =0 {reaches nothing new.} one {reaches # cell. Press Fire.} other {reaches # cells. Press Fire.}}',
  'battle.hintWeapon': 'Hint: use {use}.',
  'battle.weaponKeys': 'Arrows move. Enter fires. 1 to 4 choose a weapon, and R turns the torpedo.',
  'battle.over': 'The battle is over.',
  'battle.waitingForFleet': 'Waiting for {name} to place their fleet.',
  'battle.theirTurn': '{name}’s turn.',
  'battle.firing': 'Firing…',
  'battle.yourTurn': 'Your turn.',
  'battle.yourTurnNamed': 'Your turn, {name}.',
  'battle.fireAgain': 'Fire again.',
  'battle.pickCell': 'Pick a cell in enemy waters to fire.',
  'battle.pickCells': 'Pick {count, plural, one {# cell} other {# cells}}.',
  'battle.aiming': 'Aiming at {cell}. Tap it again to fire.',
  'battle.somePicked': '{picked, number} of {count, number} picked. Pick a cell again to drop it.',
  'battle.allPicked': '{picked, number} of {count, number} picked. Press Fire.',
  'battle.hintCell': 'Hint: your best chance is {chance, number, ::percent}, at {cell}.',
  'battle.keys': 'Arrows move. Enter fires.',
  'battle.salvoKeys': 'Arrows move. Enter picks, and F fires.',
  'battle.target': 'Target',
  'battle.target.placeholder': 'e.g. A1',
  'battle.hint': 'Hint',
  'battle.fire': 'Fire',
  'battle.typeTarget': 'Type a target',
  'battle.log': 'Log and fleets',
  'battle.banner':
    '{who, select, you {{ships} sunk!} they {Your {ships} sank!} other {{ships} sunk!}}',
  'battle.rulesInForce': 'Rules in force',
  'refusal.notNow': 'You cannot fire yet.',
  'refusal.notYourTurn': 'Wait for your turn.',
  'refusal.alreadyFired': 'Space is already selected.',
  'refusal.knownEmpty': 'Space is already selected. It is known to be empty.',
  'battle.weaponCommandExample': 'You can type a weapon too, as in sonar B7 or torpedo B west.',
  'refusal.island': '{cell} is an island. Aim at the sea.',
  'refusal.noCharge':
    'No charge yet: {count, plural, one {# more miss earns} other {# more misses earn}} one.',
  'refusal.learnsNothing': 'That would tell you nothing new. The charge is not spent.',
  'refusal.notALine': 'Type a row or a column and a direction, such as B west or 7 south.',
  'refusal.offBoard':
    '{cell} is outside the playing field. Rows are A to {lastRow} and columns 1 to {cols, number}.',
  'refusal.notACell': 'Type a row letter and a column number, such as {example}.',
  'refusal.nonLatinLetters':
    'Rows have Latin letters. You can also type the row’s number and then the column’s, such as {example}.',
  'refusal.ambiguousRow': '{letter} could mean row {first} or row {second}.',
  'refusal.salvoShort': 'Pick {count, plural, one {# more cell} other {# more cells}} first.',
  'refusal.salvoFull': 'All {count, number} are picked. Fire, or drop one.',
  'refusal.move.not-earned': 'Sink more ships before you move.',
  'refusal.move.none-left': 'You have no moves left.',
  'refusal.move.no-room': 'No ship can go that way. The move is not spent.',
  'fleet.unknown': 'A ship of unknown length',
  'game.singleAttempt':
    'A Daily cannot be tried again, and one that is given up adds nothing to a streak.',
  'fleet.safe': 'Safe',
  'fleet.sunk': 'Sunk',
  'fleet.length': '{count, plural, one {# cell} other {# cells}}',
  'fleet.damage': '{count, plural, one {# hit taken} other {# hits taken}}',
  'tip.hit': 'A hit! The rest of that ship lies next to it: above, below, left or right.',
  'tip.sunk': 'Sunk ships fade from their fleet’s row. Sink them all to win.',
  'tip.ownShipHit': 'They have hit one of your ships. Your waters show the damage.',
  'tip.hint': 'Stuck? Hint shows where ships are most likely to be.',
  'tip.pencil.touch': 'Sure that a cell is empty? Hold it to pencil it out. Only you see that.',
  'tip.pencil.mouse':
    'Sure that a cell is empty? Right-click it to pencil it out. Only you see that.',
  'tip.salvo': 'Pick one cell for each ship that you have afloat, then press Fire.',
  'tip.streak': 'A hit earns another shot. Go on until you miss.',
  'tip.apart': 'Ships never touch, so the water around a wreck is marked for you.',
  'tip.quarters': 'Hit a ship’s quarters to sink it. Armour makes the first shot a miss.',
  'tip.laser': 'Your laser reaches submerged ships, so old misses may hide one.',
  'tip.move': 'Press an arrow before you fire, and your whole fleet moves in secret.',
  'tip.hydrophone': 'The number is the steps, rows plus columns, to the nearest ship.',
  'tip.weapons': 'Misses fill the rings. A full ring buys one weapon.',
  'tip.charge': 'A charge! Choose a weapon, or save it.',
  'tip.torpedoes': 'Sink every ship in few shots. Nobody fires back.',
  'tip.returned': 'A hit gives its torpedo back, so only misses cost you.',
  'log.title': 'Log',
  'log.empty': 'Shots are logged here, turn by turn.',
  'log.round': 'Turn {round, number}',
  'log.shot':
    '{who, select, you {You} they {They} other {{name}}} {outcome, select, sunk {sank the {ships} at {cell}} hit {hit {cell}} other {missed {cell}}}{distance, plural, =0 {} one {, # step from a ship} other {, # steps from a ship}}',
  'challenge.onTrust': 'Played on trust',
  'settings.language': 'Language',
  'settings.language.browser': 'As the browser',
  'settings.language.note': 'Languages other than English are model-translated.',
  'settings.sound': 'Sound and vibration',
  'settings.remarks': 'Remarks from computer opponents',

  // The mode `computer`
  'computer.level': 'Level',
  'remark.Cadet.start': 'Which end is the front?',
  'remark.Cadet.lostShip': 'Was that one important?',
  'remark.Cadet.lastShip': 'I am running out of boats!',
  'remark.Cadet.sankShip': 'I did that? I did that!',
  'remark.Cadet.ahead': 'Is this what winning is?',
  'remark.Officer.start': 'By the book, then.',
  'remark.Officer.lostShip': 'Noted in the log.',
  'remark.Officer.lastShip': 'One left. We hold our course.',
  'remark.Officer.sankShip': 'Found, followed and sunk.',
  'remark.Officer.ahead': 'One more for my report.',
  'remark.Captain.start': 'Only so many places to hide.',
  'remark.Captain.lostShip': 'Hm. She was a good ship.',
  'remark.Captain.lastShip': 'One more fight left in her.',
  'remark.Captain.sankShip': 'It had to be there.',
  'remark.Captain.ahead': 'Nowhere left to run, sailor.',
  'remark.Admiral.start': 'Show me what you know.',
  'remark.Admiral.lostShip': 'A loss that I had allowed for.',
  'remark.Admiral.lastShip': 'My notes underrate you.',
  'remark.Admiral.sankShip': 'Just where I expected.',
  'remark.Admiral.ahead': 'The odds are closing in on you.',
  'remark.learned': 'I have been watching you.',
  'remark.nothingLearned':
    '{count, plural, =0 {I know nothing about you yet.} one {After # game I see no habit in your hiding, so far.} other {After # games I see no habit in your hiding, so far.}}',

  // The mode `pass-and-play`
  'pass.player': 'Player {number, number}',
  'pass.about': 'Each of you hides a fleet while the other looks away.',
  'pass.handOver': 'Pass the device to <bdi>{name}</bdi>',
  'pass.continue': 'Continue as <bdi>{name}</bdi>',
  'pass.toPlace': 'It is their turn to hide a fleet.',
  'pass.toStart': 'They fire first.',
  'pass.peek': 'Look at my fleet',
  'pass.peek.heading': 'For {name} only',
  'pass.peek.advice': 'Pick the device up, so that the other player cannot see it.',
  'pass.peek.action': 'Show my fleet',
} as const;

/** What a first Classic battle does not need: dialogs, other rule sets' controls, the result, the review, the history and the settings. */
export const secondaryScreens = {
  'home.installByHand.steps':
    'Tap the browser’s <b>Share</b> button, then <b>Add to Home Screen</b>.',
  'home.installByHand.separateSaves':
    'The installed game keeps its own saves. To take yours along, export a backup here in Settings, and import it there.',

  'help.place':
    '<b>Hide your fleet.</b> Drag a ship to move it, tap to rotate it, then press Ready.',
  'help.fire': '<b>Take turns to fire.</b> Tap a cell in enemy waters, or type one such as B7.',
  'help.win': '<b>Sink every ship to win.</b>',
  'help.fireLimitedShots': '<b>Find the ships.</b> Tap a cell to fire, or type one such as B7.',
  'help.mark.miss': 'Miss',
  'help.mark.hit': 'Hit',
  'help.mark.sunk': 'Sunk',
  'help.saving': 'Every shot is saved, so you can leave at any time and resume later.',
  'help.keys': 'Keys',
  'help.key.tab': 'Tab',
  'help.key.tab.does': 'Go to a grid or a button',
  'help.key.arrows': 'Arrows',
  'help.key.arrows.does': 'Move in a grid; Home and End go to the ends of the row',
  'help.key.enter': 'Enter',
  'help.key.enter.does': 'Fire, or pick up or drop a ship; so does Space',
  'help.key.p': 'P',
  'help.key.p.does': 'Pencil a cell as having no ship',
  'help.key.f': 'F',
  'help.key.f.does': 'Fire the salvo that you have picked',
  'help.key.digits': '1 to 4',
  'help.key.digits.does': 'In enemy waters, choose the shell or a weapon',
  'help.key.r.doesWithWeapons': 'Rotate a ship, or turn the torpedo',
  'help.key.r': 'R',
  'help.key.r.does': 'Rotate a ship',
  'help.key.delete': 'Delete',
  'help.key.delete.does': 'Put a ship back in the tray',
  'help.key.escape': 'Escape',
  'help.key.escape.does': 'Cancel',
  'help.key.question': '?',
  'help.key.question.does': 'Show these keys',

  'rules.label': 'Rules',
  'rules.about.classic': '{count, plural, one {# ship} other {# ships}}, one shot a turn',
  'rules.about.quick': 'A small sea, for two minutes',
  'rules.about.salvo': 'A shot for each ship afloat',
  'rules.about.apart': 'Ships apart; a hit fires again',
  'rules.about.deep': 'Armour, a laser, secret moves',
  'rules.about.weapons': 'Islands; misses earn weapons',
  'rules.about.custom': 'Your own fleet and rules',
  'rules.rows': 'Rows',
  'rules.cols': 'Columns',
  'rules.useBoard': 'Use {size}',
  'rules.guide.single': 'Each side fires one shot a turn.',
  'rules.guide.streak': 'A hit earns another shot.',
  'rules.guide.salvo': 'Pick one cell for each of your ships afloat, then fire them together.',
  'rules.guide.torpedoes':
    'Sink every ship within {torpedoes, plural, one {# shot} other {# shots}}. Nobody fires back.',
  'rules.guide.hydrophone':
    'Hydrophone: a miss shows how many steps, rows plus columns, away the nearest ship is.',
  'rules.guide.hitReturnsTorpedo': 'A hit gives its torpedo back.',
  'rules.guide.touching': 'Ships may touch.',
  'rules.guide.apart':
    'Ships never touch, even at a corner, so the water around a wreck is marked for you.',
  'rules.guide.oneAcrossOneDown': 'Of two equal ships, one lies across and one down.',
  'rules.guide.across': 'Every ship lies across.',
  'rules.guide.hiddenLengths':
    'Each ship is {min, number} to {max, number} cells long. Its length is shown when it sinks.',
  'rules.guide.startingMarks':
    'The marks at the start are true, and do not count among your shots.',
  'rules.guide.quarters':
    'Destroy the starred quarters to sink a ship. Ringed ones are armoured: their first shot is called a miss.',
  'rules.guide.dives':
    'A submerged Submarine can lie under other ships, and ordinary shots miss it.',
  'rules.guide.laser':
    'Sink {ships, plural, one {# ship} other {# ships}} to get the space laser, which strikes both depths.',
  'rules.guide.moves':
    'Sink {ships, plural, one {# ship} other {# ships}} to earn {moves, plural, one {# secret move} other {# secret moves}} of your whole fleet.',
  'rules.guide.refire': 'Any cell can be fired at again.',
  'rules.guide.islands': 'No ship lies on an island.',
  'rules.guide.charges':
    'Every {misses, plural, one {miss} other {# misses}} with a shell earn a charge, and you can hold {max, number}. Spend one on a weapon, in place of a shell.',
  'map.label': 'Map',
  'map.skerries.about': 'Rocks in every lane',
  'map.atoll.about': 'A ring around a lagoon',
  'map.strait.about': 'Two headlands',
  'map.twins.about': 'Two large islands',
  'map.cape.about': 'A long point of land',
  'map.open': 'Open sea',
  'map.open.about': 'No land, and any size',
  'editor.weapons': 'Weapons, with one shot a turn',
  'editor.fleet': 'Custom fleet',
  'editor.remove': 'Remove {ship} of length {length, number}',
  'editor.length': 'Length',
  'editor.add': 'Add ship',
  'editor.firing': 'Turn',
  'editor.firing.single': 'One shot',
  'editor.firing.streak': 'A hit fires again',
  'editor.firing.salvo': 'Salvo',
  'editor.touching': 'Ships may touch',
  'editor.fleetSize': 'A fleet has 1 to {max, number} ships.',
  'weapon.sonar.about':
    'Sonar counts the undamaged ship cells in a circle five cells wide, and harms nothing. It is best when few ships are left.',
  'weapon.air-strike.about': 'An air strike fires at a cell and its four diagonal neighbours.',
  'weapon.torpedo.about':
    'A torpedo runs along a row or a column, past damage, until it hits a ship or meets land.',
  'weapon.choice': 'Weapon',
  'weapon.charges':
    '{held, plural, =0 {No charge} one {# charge} other {# charges}}{needed, plural, =0 {, the most that you can hold} one {; the next after # more miss} other {; the next after # more misses}}',
  'move.button': 'Move {heading, select, N {north} E {east} S {south} other {west}}',
  'move.chosen':
    '<b>Moving {heading, select, N {north} E {east} S {south} other {west}}</b> as you fire. Press again to stay.',
  'move.cannon': '<b>Cannon:</b> surface only.',
  'move.laser': '<b>Laser:</b> both depths.',
  'move.notEarned': 'Sink {count, number} more to move.',
  'move.remaining': '{count, plural, one {# secret move left.} other {# secret moves left.}}',

  'result.won': 'You are the winner!',
  'result.lost': 'You lost!',
  'result.wonBy': '{name} has won!',
  'result.abandoned': 'Game abandoned',
  'result.calledOff':
    '{who, select, both {You both} you {You} other {They}} called it off, so nobody wins.',
  'result.resigned': '{who, select, you {You} they {They} other {{name}}} resigned.',
  'result.contradiction': 'Every cell was fired at, yet a ship was said to be afloat.',
  'result.oneGotAway': 'So close: one ship got away. Here is where it was.',
  'result.gotAway':
    '{count, plural, one {#} =2 {Two} =3 {Three} =4 {Four} =5 {Five} =6 {Six} =7 {Seven} =8 {Eight} =9 {Nine} =10 {Ten} =11 {Eleven} =12 {Twelve} other {#}} ships got away. Here is where they were.',
  'result.noMiss': 'Not one shot missed.',
  'result.lastTorpedo': 'You won with your very last torpedo.',
  'result.noShipLost': 'You did not lose a single ship.',
  'result.comeback':
    'You came back from {count, plural, one {#} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} =10 {ten} =11 {eleven} =12 {twelve} other {#}} ships behind.',
  'result.streak':
    '{count, plural, one {#} =4 {Four} =5 {Five} =6 {Six} =7 {Seven} =8 {Eight} =9 {Nine} =10 {Ten} =11 {Eleven} =12 {Twelve} other {#}} hits in a row.',
  'result.lastShip': 'You won with your last ship afloat.',
  'result.firstShotHit': 'Your very first shot was a hit.',
  'result.shotsTaken':
    'You sank their whole fleet in {count, plural, one {# shot} other {# shots}}.',
  'result.figure.shots': '{count, plural, one {Shot} other {Shots}}',
  'result.figure.winnersShots': '{count, plural, one {Winner’s shot} other {Winner’s shots}}',
  'result.figure.hitRate': 'Hit rate',
  'result.figure.hints': '{count, plural, one {Hint} other {Hints}}',
  'remark.Cadet.won': 'Wait until I tell my mother!',
  'remark.Cadet.lost': 'Well, I learned where the sea is.',
  'remark.Officer.won': 'Procedure never fails.',
  'remark.Officer.lost': 'That was not in the manual.',
  'remark.Captain.won': 'The sea is smaller than you think.',
  'remark.Captain.lost': 'Fairly won. I will have my rematch.',
  'remark.Admiral.won': 'As calculated.',
  'remark.Admiral.lost': 'Remarkable. I shall remember this.',
  'result.playAgain': 'Play Again',
  'result.review': 'Review',
  'result.newMedals': 'New medals',
  'result.newMedals.heading': '{count, plural, one {A new medal} other {New medals}}',
  'result.picture.dolphins': 'A pod of dolphins leaps beside your ship at sunrise',
  'result.picture.fireworks': 'Fireworks burst over your fleet',
  'result.picture.flags': 'Signal flags congratulate you',
  'result.picture.lifeboat': 'Your crew rows away from a sinking ship at dusk',
  'result.picture.fly-past': 'Five jets salute your fleet with trails of coloured smoke',

  'medal.seaLegs': 'Sea Legs',
  'medal.seaLegs.about': 'Sink a whole enemy fleet.',
  'medal.captainsMatch': 'Captain’s Match',
  'medal.captainsMatch.about': 'Beat the Captain.',
  'medal.admiralsFlag': 'Admiral’s Flag',
  'medal.admiralsFlag.about': 'Beat the Admiral.',
  'medal.sharpshooter': 'Sharpshooter',
  'medal.sharpshooter.about': 'Win Classic on 10 × 10 in 35 shots or fewer.',
  'medal.broadside': 'Broadside',
  'medal.broadside.about': 'Sink a fleet with eight hits in a row, except in Deep Water.',
  'medal.unscathed': 'Unscathed',
  'medal.unscathed.about': 'Beat the Officer or better, or a friend, without losing a ship.',
  'medal.turningTheTide': 'Turning the Tide',
  'medal.turningTheTide.about': 'Win from three ships behind.',
  'medal.lastShip': 'Last Ship',
  'medal.lastShip.about': 'Win with only one ship afloat.',
  'medal.fairWinds': 'Fair Winds',
  'medal.fairWinds.about':
    'Sink five fleets with no loss in between. A win by resignation does not count.',
  'medal.sevenSeas': 'Seven Seas',
  'medal.sevenSeas.about': 'Win at Classic, Salvo, Sea Battle and Deep Water.',
  'medal.twoBirds': 'Two Birds',
  'medal.twoBirds.about': 'Sink two ships with one laser shot.',
  'medal.silentHunter': 'Silent Hunter',
  'medal.silentHunter.about': 'Win Torpedo Hunt on 10 × 10 with 25 torpedoes.',
  'medal.earnedOn': 'Earned on {date}.',
  'medal.notEarned': 'Not earned yet.',

  'review.title': 'Review · {rules}',
  'review.whoseShots': 'Whose shots',
  'review.grading': 'The Admiral is going over the shots…',
  'review.nothingToGrade': 'There are no shots to grade.',
  'review.accuracy': 'Accuracy',
  'review.accuracy.about': 'how good the choices were, by the Admiral’s measure',
  'review.luck': 'Luck',
  'review.luck.value': '{sign, select, plus {+} minus {−} other {}}{amount, number, ::.0}',
  'review.luck.about':
    '{hits, plural, one {# hit} other {# hits}}, where these shots deserved {expected, number, ::.0}',
  'review.abandoned': 'The game was abandoned.',
  'review.resigned': '{who, select, you {You} other {{name}}} resigned.',
  'review.sankAll': '{who, select, you {You} other {{name}}} sank every ship.',
  'review.outOfTorpedoes': '{who, select, you {You} other {{name}}} ran out of shots.',
  'review.beat':
    '{who, select, you {You beat {loser}.} they {{name} beat you.} other {{name} beat {loser}.}}',
  'review.hints': 'Played with {count, plural, one {# hint} other {# hints}}.',
  'review.sharedGameNote': 'A shared game. It passed its audit, and is not added to your history.',
  'review.previous': 'Previous shot',
  'review.next': 'Next shot',
  'review.slider': 'Shot',
  'review.slider.value': '{shotNumber, number} of {shotCount, number}',
  'review.start': 'The start',
  'review.start.about': 'The fleets as they were placed.',
  'review.shotTitle': 'Shot {shotNumber, number} · turn {round, number}',
  'review.shot':
    '{who, select, you {You} they {They} other {{name}}}{moved, select, yes { secretly moved the fleet {heading, select, N {north} E {east} S {south} other {west}}, and} other {}} {outcome, select, sunk {sank the {ships} at {cell}} hit {hit {cell}} other {missed {cell}}}{distance, plural, =0 {} one {, # step from a ship} other {, # steps from a ship}}{hiddenDamage, select, armour {, and dented armour} oldDamage {, which was damaged already} other {}}.',
  'review.legend':
    'Green shows each cell’s chance in percent, from what was known then. The frame marks the shot, and the large ring the best cell.',
  'review.legend.weapons': 'A dashed outline marks a better use of a weapon.',
  'review.rating.best': 'Best shot',
  'review.rating.good': 'Good shot',
  'review.rating.fair': 'Fair shot',
  'review.rating.checkerboard': 'Sound shot',
  'review.rating.low-chance': 'Long shot',
  'review.rating.hit-not-followed-up': 'Missed chance',
  'review.rating.no-chance': 'Wasted shot',
  'review.rating.wasted-charge': 'Wasted charge',
  'review.why.bestUse': 'It was worth {worth, number, ::.0} shells, and no use was better.',
  'review.why.betterUse':
    'It was worth {worth, number, ::.0} shells, where {use} was worth {best, number, ::.0}.',
  'review.why.saveCharge':
    'No weapon was worth much more than a shell here, so the charge was better saved.',
  'review.why.sonarTooEarly':
    'A count does not say where the ships are, so it pays when few are left to find. {use} was worth {best, number, ::.0} shells.',
  'review.why.unusedCharges':
    'With every charge held, misses earned nothing. {use} was worth {best, number, ::.0} shells.',
  'review.rated': '<b>{rating}.</b> {reason}',
  'review.why.best': 'Its chance was {own, number, ::percent .#}, and no cell was a better choice.',
  'review.why.checkerboard':
    'It kept to a checkerboard, with a chance of {own, number, ::percent .#}; the best cell was {cell}, with {best, number, ::percent .#}.',
  'review.why.quarters':
    'A ship sinks only when its quarters are hit, and {cell} was the best guess at them, though not the likeliest hit.',
  'review.why.noDamage':
    'Nothing there could be damaged, while {cell} had a chance of {best, number, ::percent .#}.',
  'review.why.noFit':
    'No ship afloat fitted there, while {cell} had a chance of {best, number, ::percent .#}.',
  'review.why.hitNotFollowedUp':
    'A wounded ship was waiting: {cell} had a chance of {best, number, ::percent .#}, against {own, number, ::percent .#} here.',
  'review.why.lowerChance':
    'The ships afloat fitted {cell} in more ways: its chance was {best, number, ::percent .#}, against {own, number, ::percent .#} here.',
  'review.why.smallestShip':
    'The smallest ship is the hardest to find, and {cell} was likelier to find one of length {size, number}: {best, number, ::percent .#}, against {own, number, ::percent .#} here.',
  'review.why.overlap':
    'The salvo’s shot at {other} was already looking for the same ships, while {cell} would have searched new water.',
  'review.why.earlyGuess':
    'This guess at a wounded ship could wait for the salvo’s answers, while {cell} would have searched for the others.',
  'review.why.noneClearlyBetter':
    'Its chance was {own, number, ::percent .#}, and no cell was clearly better.',
  'retry.open': 'Try this shot again',
  'retry.heading': 'Turn {round, number} again',
  'retry.keys': 'Arrows move. Enter chooses a cell.',
  'retry.prompt': 'This is what you knew. Where would you fire now?',
  'retry.prompt.salvo':
    'The framed cells are the rest of the salvo. Where would you put this shot now?',
  'retry.prompt.weapon': 'This is what you knew. Where would you aim the {weapon} now?',
  'retry.cellAlreadyKnown': 'A shot there would tell you nothing new.',
  'retry.verdict': '<b>{shot}: {rating}.</b> {reason}',
  'review.worstShots': 'Costliest shots',
  'review.worstShots.none': 'None: every shot was sound.',
  'review.worstShots.shot':
    '{rating} (turn {round, number}){hit, select, yes {, though it hit} other {}}.',
  'review.hitsChart': 'The race',
  'review.hitsChart.axis': 'shot of the game',
  'review.hitsChart.summary':
    '{who, select, you {You} they {They} other {{name}}} made {hits, plural, one {# hit} other {# hits}} in {shots, plural, one {# shot} other {# shots}}.',
  'review.hitsChart.column': 'Hits after',
  'review.hitsChart.row': 'Shot {shotNumber, number}',
  'chart.asTable': 'As a table',
  'share.heading': 'Share this game',
  'share.link': 'Link to this review',
  'share.about':
    'The link holds the whole game: both names, both fleets and every shot. Nothing is uploaded.',
  'share.too-many-turns':
    'This game is too long for a link, which holds at most {limit, number} turns.',
  'share.opening': 'Reading a long game…',
  'share.not-shareable':
    'Only a game that has a winner, and whose fleets were both revealed and verified, can be shared.',
  'share.anonymous': 'Player',
  'badLink.cut-short.heading': 'This link is cut short',
  'badLink.cut-short.advice': 'Its end is missing. Ask for the whole of it again.',
  'badLink.too-long.heading': 'This link is too long',
  'badLink.too-long.advice': 'Battleship makes no link of that length. Ask for it again.',
  'badLink.damaged.heading': 'This link cannot be read',
  'badLink.damaged.advice':
    'It is damaged: cut short, or changed on its way. Ask for the whole of it again.',
  'badLink.newer.heading': 'This link cannot be read yet',
  'badLink.newer.advice': 'A newer version of Battleship made it. It opens once you update.',
  'badLink.contradicted.heading': 'This game fails its audit',
  'badLink.contradicted.advice':
    'The answers in the link do not agree with its fleets, so it has been tampered with.',

  'history.reading': 'Reading your games…',
  'history.unreadable':
    '{count, plural, one {# finished game} other {# finished games}} cannot be read: damaged, or saved by a newer Battleship. Nothing has been deleted.',
  'history.storageUnreadable': 'Your stored games cannot be read now. Nothing has been deleted.',
  'history.empty': 'No finished games yet',
  'history.empty.about':
    'Each game that you finish is kept here, with its review. Your record and medals grow from them.',
  'history.deleteEffect': 'Your record and medals are worked out again without it.',
  'history.games': 'Games',
  'history.games.list': 'Finished games',
  'history.games.range': '{first, number} to {last, number} of {count, number}',
  'history.page.latest': 'Latest',
  'history.page.newer': 'Newer',
  'history.page.older': 'Older',
  'history.page.oldest': 'First',
  'history.review': 'Review:',
  'history.won': 'Won',
  'history.lost': 'Lost',
  'history.gamesWon': 'Won',
  'history.gamesLost': 'Lost',
  'history.abandoned': 'Abandoned',
  'history.wonBy': '{name} won',
  'history.notRevealed': 'their fleet not revealed',
  'history.byResignation': 'by resignation',
  'history.shots': '{count, plural, one {# shot} other {# shots}}',
  'history.hints': '{count, plural, one {# hint} other {# hints}}',
  'history.totals': 'Your record',
  'history.streak': 'Streak',
  'history.winStreak': 'Win streak',
  'history.bestStreak': 'Best streak',
  'history.level': 'Level',
  'history.level.table': 'By level',
  'history.friend': 'Friend',
  'history.friend.table': 'By friend',
  'history.rules': 'Rules',
  'history.rules.table': 'By rules',
  'history.notCounted':
    'Pass and play, torpedo games, missions, Dailies and abandoned games are listed, but are not counted as won or lost.',
  'history.medals': 'Medals',
  'history.medals.count': '{earned, number} of {count, number}',
  'history.medals.about':
    'A win counts for a medal if you sink the whole fleet with no hints, against four ships or more, on a board of at least 64 cells and 6 a side. Missions and Dailies earn no medals.',
  'history.trend': 'Shots to win',
  'history.trend.rules': 'Rules to chart',
  'history.trend.oneWin': 'Sinking a fleet took you {count, plural, one {# shot} other {# shots}}.',
  'history.trend.tooFew': 'The chart begins at two wins in which you sank the whole fleet.',
  'history.trend.byResignation':
    '{count, plural, one {# win by resignation is} other {# wins by resignation are}} left out.',
  'history.trend.axis': 'win',
  'history.trend.shots': 'Shots',
  'history.trend.mean': 'Mean of the last {count, number}',
  'history.trend.summary':
    'Of {wins, plural, one {# win} other {# wins}}, the best took {best, plural, one {# shot} other {# shots}}. Lately you need {mean, number, ::.0} on average.',
  'history.trend.win': 'Win',
  'history.trend.when': 'When',
  'history.fleetCells': 'Where you hide',
  'history.fleetCells.about':
    'The percentage of games in which you had a ship on each cell. The most is {share, number, ::percent}, at {cell}.',
  'history.openingCells': 'Where you fire first',
  'history.openingCells.about':
    'The percentage of games in which you spent one of your first five shots on each cell. The most is {share, number, ::percent}, at {cell}.',

  'settings.theme': 'Theme',
  'settings.theme.system': 'As the system',
  'settings.theme.light': 'Light',
  'settings.theme.dark': 'Dark',
  'settings.pace': 'Computer’s pace',
  'settings.pace.quick': 'Quick',
  'settings.pace.normal': 'Normal',
  'settings.pace.leisurely': 'Leisurely',
  'settings.admiral': 'The Admiral learns from the games that you finish.',

  'backup.title': 'Backup',
  'backup.about':
    'One file holds your games, your settings and the Admiral’s notes. It includes the hidden fleets of unfinished games, so keep it from your opponents. Importing adds to what is here, and removes nothing.',
  'backup.export': 'Export',
  'backup.import': 'Import',
  'backup.file': 'Backup file',
  'backup.working': 'Working',
  'backup.exported':
    'Exported {count, plural, one {# game} other {# games}}, your settings and the Admiral’s notes.',
  'backup.downloading': 'Look for {file} among your downloads.',
  'backup.shared': '{file} went to the place that you chose.',
  'backup.notShared': 'The backup has not been saved yet. Press Save, and choose Save to Files.',
  'backup.save': 'Save',
  'backup.leftOut':
    'Left out {count, plural, one {# save} other {# saves}} that could not be read.',
  'backup.storageUnreadable':
    '{count, plural, =0 {Storage cannot be read now, so no backup was made.} other {Storage cannot be read now, so this backup has only the games played since the page opened.}}',
  'backup.imported': 'Imported.',
  'backup.nothingNew': 'There was nothing new in it.',
  'backup.games.added': 'Added {count, plural, one {# game} other {# games}}.',
  'backup.games.extended': 'Brought {count, plural, one {# game} other {# games}} up to date.',
  'backup.games.already-present':
    'Skipped {count, plural, one {# game} other {# games}} that you had already.',
  'backup.games.kept-local':
    'Kept your own copy of {count, plural, one {# game} other {# games}} that differed.',
  'backup.settings.added': 'Added {count, plural, one {# setting} other {# settings}}.',
  'backup.settings.kept-local':
    'Kept your own choice in {count, plural, one {# setting} other {# settings}} that differed.',
  'backup.pastGamesAdded': 'Added to the Admiral’s notes.',
  'backup.error.empty': 'That file is empty.',
  'backup.error.too-large': 'That file is larger than 200 MB, the most that a backup can be.',
  'backup.error.unreadable': 'That file could not be read. It may have been moved.',
  'backup.error.encoding':
    'That backup has been saved in another text encoding. Save it as UTF-8, and import it again.',
  'backup.error.foreign': 'That file is not a Battleship backup.',
  'backup.error.cut-short': 'That backup is damaged: it is cut short, or is no longer valid JSON.',
  'backup.error.newer':
    'That backup is from a newer Battleship. Update the game on this device first.',
  'backup.error.incomplete':
    'That backup is damaged: its format, its games or its settings are missing.',
  'backup.error.not-stored': 'The backup is sound, but this browser’s storage is full or refused.',
  'backup.error.game':
    'That backup is damaged: game {position, number} in it is incomplete or fails its audit.',
  'backup.error.setting': 'That backup is damaged: its setting “{name}” cannot be read.',
  'backup.unchanged': 'Nothing was changed.',

  'notes.open': 'Its notes',
  'notes.heading': 'The Admiral’s notes',
  'notes.about':
    'It notes where you hid your fleet and where you fired, only once a game is over. It never sees a fleet in play, and its notes stay on this device.',
  'notes.loading': 'Reading its notes…',
  'notes.none': 'Nothing yet. It will learn from the next game that you finish.',
  'notes.erased': 'Erased. It will learn from the next game that you finish.',
  'notes.notErased': 'Storage is not working, so the notes are erased only until this page closes.',
  'notes.from': '{count, plural, =1 {From your last game:} other {From your last # games:}}',
  'notes.noHabit': 'No habit in your hiding stands out so far.',
  'notes.avoidsYourShots': 'It hides its own ships where you tend to look late.',
  'notes.erase': 'Erase its notes',
  'notes.erase.heading': 'Erase the Admiral’s notes?',
  'notes.erase.action': 'Erase',
  'notes.erase.advice': 'It will meet you as a stranger again. Your games are kept.',
  // `favours` is `yes` if the player does this more often than chance would, and `no` if less often.
  'habit.touching':
    '{favours, select, yes {You huddle your ships together.} other {You keep your ships apart.}}',
  'habit.repeating': 'You use the same fleet again.',
  'habit.alongEdge':
    '{favours, select, yes {You lay ships along the edges.} other {You seldom lay a ship along an edge.}}',
  'habit.touchesEdge':
    '{favours, select, yes {Your ships tend to touch an edge.} other {You keep your ships off the edges.}}',
  'habit.centre':
    '{favours, select, yes {You favour the middle of the board.} other {You avoid the middle of the board.}}',
  'habit.corner': '{favours, select, yes {You like the corners.} other {You avoid the corners.}}',
  'habit.horizontal':
    '{favours, select, yes {Your ships mostly lie across.} other {Your ships mostly lie up and down.}}',
  'habit.south':
    '{favours, select, yes {You favour the bottom half.} other {You favour the top half.}}',
  'habit.east':
    '{favours, select, yes {You favour the right half.} other {You favour the left half.}}',
  'habit.topLeftOrBottomRight':
    '{favours, select, yes {You favour the top left and bottom right.} other {You favour the top right and bottom left.}}',
  'habit.favourite-placement': 'You have a favourite place for a ship.',
  'computer.offer.Officer':
    '<b>Two wins running.</b> The Officer follows up every hit, as most people do.',
  'computer.offer.Captain':
    '<b>Two wins running.</b> The Captain fires where your ships fit in most ways.',
  'computer.offer.Admiral':
    '<b>Two wins running.</b> The Admiral plays the odds, and learns your habits.',
  'computer.playLevel': 'Play the {level}',

  // The mode `torpedo`
  'torpedo.torpedoes': 'Torpedoes',
  'torpedo.count': '<b>{left, number}</b> left, {used, number} used',
  'torpedo.best': 'Personal best: <b>{count, plural, one {# shot} other {# shots}}</b>',
  'torpedo.newBest': 'New personal best: <b>{count, plural, one {# shot} other {# shots}}</b>',
  'torpedo.options': 'Options',
  'torpedo.options.hydrophone': 'Hydrophone: a miss tells the distance to a ship',
  'torpedo.options.returned': 'A hit gives its torpedo back',
  'torpedo.options.start': 'Start a new game',
  'torpedo.options.badCount':
    'For a game that can be won, choose {min, number} to {max, number} torpedoes.',

  // The campaign. A briefing is a mission's story and then its advice.
  'chapter.homeWaters': 'Home Waters',
  'chapter.skerries': 'The Skerries',
  'chapter.provingGround': 'The Proving Ground',
  'chapter.deep': 'The Deep',
  'mission.smoke': 'Follow the Smoke',
  'mission.smoke.story': 'Two ships are hit and burning.',
  'mission.smoke.advice': 'Fire next to a hit, then follow the line.',
  'mission.net': 'Cast a Wide Net',
  'mission.net.story': 'Two battleships are somewhere in open water.',
  'mission.net.advice': 'A battleship is four long, so leave gaps of three between shots.',
  'mission.gaps': 'Mind the Gaps',
  'mission.gaps.story': 'A patrol has searched here and found nothing.',
  'mission.gaps.advice': 'Fire only where four or five cells still fit in a line.',
  'mission.shore': 'Off the Shore',
  'mission.shore.story': 'We have their orders: they will search the marked cells first.',
  'mission.shore.advice': 'Drag your ships off the marked cells.',
  'mission.harbour': 'Crowded Harbour',
  'mission.harbour.story': 'Five ships are moored close together.',
  'mission.harbour.advice': 'A hit left over after a sinking belongs to another ship.',
  'mission.cadet': 'The Cadet',
  'mission.cadet.story': 'The Cadet fires back, and has never had a plan.',
  'mission.cadet.advice': 'A hit earns another shot, so finish each ship that you find.',
  'mission.channels': 'The Channels',
  'mission.channels.story': 'Big ships are sheltering among the rocks.',
  'mission.channels.advice': 'Few channels are long enough. Fire where two of them cross.',
  'mission.apart': 'Sea Room',
  'mission.apart.story': 'These captains never let their ships touch.',
  'mission.apart.advice': 'Each wreck clears the water around it, so sink ships early.',
  'mission.echo': 'Silent Running',
  'mission.echo.story': 'Four tiny boats, and a hydrophone to hear them.',
  'mission.echo.advice':
    'A miss shows the steps, rows plus columns, to the nearest boat. Combine two readings.',
  'mission.convoy': 'The Convoy',
  'mission.convoy.story': 'Five ships are steaming east. All lie across, and none touch.',
  'mission.convoy.advice': 'Search every third column. Nothing lies just above or below a hit.',
  'mission.bearings': 'Cross Bearings',
  'mission.bearings.story': 'Six buoys have listened, and three boats are near.',
  'mission.bearings.advice': 'Think before you fire: find the cells where the readings agree.',
  'mission.officer': 'The Officer',
  'mission.officer.story': 'The Officer holds the atoll, and follows up every hit.',
  'mission.officer.advice': 'A hit fires again, for both of you. Ships never touch.',
  'mission.sonar': 'Ping',
  'mission.sonar.story': 'Every miss charges the sonar, which counts ship cells.',
  'mission.sonar.advice': 'Ping open water. A zero clears it all at once.',
  'mission.airStrike': 'Air Cover',
  'mission.airStrike.story':
    'An air strike is ready, and five misses call in another. These ships never touch.',
  'mission.airStrike.advice': 'Aim an air strike where none of its five cells has been tried.',
  'mission.torpedo': 'Down the Line',
  'mission.torpedo.story':
    'A torpedo is ready, and five misses load another. These ships never touch.',
  'mission.torpedo.advice': 'Launch a torpedo along the longest open water. Rocks stop it.',
  'mission.salvo': 'Broadsides',
  'mission.salvo.story': 'Each ship afloat gives its side one shot a turn.',
  'mission.salvo.advice': 'Spread a salvo out. Every ship that you sink silences a gun.',
  'mission.lastStand': 'Last Stand',
  'mission.lastStand.story': 'You take command with three ships left against four.',
  'mission.lastStand.advice':
    'No ships touch. Find the biggest first, since their wrecks clear most water.',
  'mission.captain': 'The Captain',
  'mission.captain.story': 'The Captain has every weapon, and so do you.',
  'mission.captain.advice': 'Spend charges on the search, and shells on the kill.',
  'mission.quarters': 'Armour',
  'mission.quarters.story': 'Each ship sinks when its quarters, the starred cell, are destroyed.',
  'mission.quarters.advice': 'A miss between two hits is armour. Fire there again.',
  'mission.laser': 'From Orbit',
  'mission.laser.story': 'One ship is sunk, and the laser is yours.',
  'mission.laser.advice': 'The submarine may lie under any of the old misses.',
  'mission.wolfPack': 'Wolf Pack',
  'mission.wolfPack.story': 'Three submarines, each with a pod on one side.',
  'mission.wolfPack.advice': 'Four hits in a line do not sink one. Look beside them for the pod.',
  'mission.fog': 'Fog off the Cape',
  'mission.fog.story': 'Four ships, each three to five long. That is all we know.',
  'mission.fog.advice': 'These ships never touch. Search as if each were three long.',
  'mission.slip': 'Slip the Net',
  'mission.slip.story': 'The Captain will search the marked diagonals first.',
  'mission.slip.advice': 'Hide your small ships between the marked cells.',
  'mission.moving': 'Shifting Ground',
  'mission.moving.story': 'Deep Water against the Captain, whose fleet can move.',
  'mission.moving.advice': 'Sink two ships and your fleet can move. Move when you are hit.',
  'mission.admiral': 'The Admiral',
  'mission.admiral.story': 'A Classic battle against one who has studied your games.',
  'mission.admiral.advice': 'Hide where you have never hidden before.',
  'mission.list': 'Missions',
  'mission.stars': '{count, plural, one {# star} other {# stars}}',
  'mission.starsOf': '{earned, number} of {count, plural, one {# star} other {# stars}}',
  'mission.locked': 'locked',
  'mission.locked.about': 'Opens once you have tried mission {number, number}.',
  'mission.goal.win': 'Sink their fleet',
  'mission.goal.shots': '{count, plural, one {# shot} other {# shots}} or fewer',
  'mission.goal.shipsAfloat': '{count, plural, one {# ship} other {# ships}} still afloat',
  'mission.goal.unaided': '{goal}, no hints',
  'mission.winWithin':
    '{count, plural, one {if this shot wins} other {if you win in # more shots}}',
  'mission.shotsLeft': '<b>{count, number}</b> {count, plural, one {shot} other {shots}} left',
  'mission.nextStar': 'For another star: {goal}.',
  'mission.lostToHint': 'For the third star, do the same with no hint.',
  'mission.next': 'Next mission',
  'mission.toChart': 'Back to the chart',
  'mission.skip': 'Stuck? Go on to the next mission',
  'mission.allStars': 'Every star earned',
  'common.start': 'Start',
  'common.resume': 'Resume',

  // The Daily: one puzzle for each date
  'daily.patrol': 'Patrol',
  'daily.patrol.about': 'Three ships in open water. Sink them in as few shots as you can.',
  'daily.echoes': 'Echoes',
  'daily.echoes.about':
    'Seven tiny boats. A miss shows the steps, rows plus columns, to the nearest.',
  'daily.islands': 'Islands',
  'daily.islands.about': 'Four ships among the islands. Look for the water where they fit.',
  'daily.apart': 'Ships apart',
  'daily.apart.about': 'Five ships that never touch. Each wreck clears the water around it.',
  'daily.weapons': 'Weapons',
  'daily.weapons.about':
    'Every third miss earns a sonar, an air strike or a torpedo. Each is one shot.',
  'daily.fog': 'Fog',
  'daily.fog.about': 'Four ships, each two to four long. You learn a length only by sinking it.',
  'daily.relief': 'Relief',
  'daily.relief.about': 'The last watch fired 30 shots and hit once. Finish what they began.',
  'daily.par': 'Par {par, number}',
  'daily.singleAttempt': 'The first try counts.',
  'daily.pastDay': 'A past day does not add to a streak.',
  'daily.givenUp': 'A Daily that is given up does not add to a streak.',
  'daily.calendar.begun': 'begun',
  'daily.earlierTryCounts': 'An earlier try at this Daily is the one that counts.',
  'daily.open': 'See the result',
  'daily.otherDays': 'Other days',
  'daily.done': 'Done',
  'daily.completed': 'Finished',
  'daily.tally': '<b>{shots, number}</b> fired, par {par, number}',
  'daily.score':
    '{completed, select, no {Gave up after {shots, plural, one {# shot} other {# shots}}, par {par, number}} other {{shots, plural, one {# shot} other {# shots}}, par {par, number}{against, select, under {: {by, number} under} over {: {by, number} over} other {}}}}',
  'daily.streak':
    '{count, plural, =0 {No streak at present.} one {Your streak is # day.} other {Your streak is # days.}}',
  'daily.streak.short': 'streak {count, number}',
  'daily.calendar.earlier': 'Earlier month',
  'daily.calendar.later': 'Later month',
  'daily.calendar.toPar': '{over, plural, =0 {par} other {{over, number, ::sign-always}}}',
  'daily.share.heading': 'Share your result',
  'daily.share.result': 'Result',
  'daily.share.title': 'Battleship Daily {date} · {kind}',
  'daily.share.accuracy': 'Accuracy {accuracy, number, ::percent}',
  'daily.share.linkLater':
    'It gives away no cell. A link to the review is here once the day is over.',

  // Ranks, from the lowest
  'rank.recruit': 'Recruit',
  'rank.deckhand': 'Deckhand',
  'rank.lookout': 'Lookout',
  'rank.gunner': 'Gunner',
  'rank.boatswain': 'Boatswain',
  'rank.navigator': 'Navigator',
  'rank.lieutenant': 'Lieutenant',
  'rank.commander': 'Commander',
  'rank.commodore': 'Commodore',
  'rank.seaLord': 'Sea Lord',
  'rank.toNext': '{count, plural, one {# point} other {# points}} to {rank}',
  'rank.points': '{count, plural, one {# point} other {# points}}',
  'rank.about': 'Each star, finished Daily and win is one point.',
  'history.losesStars': 'You would lose {count, plural, one {# star} other {# stars}}.',
  'history.losesPoints': 'Your rank would lose {count, plural, one {# point} other {# points}}.',
  'history.losesRank': 'Your rank would fall from {from} to {to}.',

  // The coach
  'coach.title': 'Coach',
  'coach.grading': 'Going through your latest games…',
  'coach.tooFew':
    'Finish {count, plural, one {# game} other {# games}}, and the coach will look for a habit that costs you.',
  'coach.noHabit': 'No habit is costing you much.',
  'coach.costliest': 'Your costliest habit',
  'coach.searchesBesideMisses': 'Bunched shots',
  'coach.searchesBesideMisses.about':
    '{share, number, ::percent} of your shots were next to a miss, while open water had a better chance.',
  'coach.leavesHits': 'Abandoned hits',
  'coach.leavesHits.about':
    '{share, number, ::percent} of your shots went elsewhere while a ship that you had hit was still afloat.',
  'coach.firesWhereNoShipFits': 'Shots into small gaps',
  'coach.firesWhereNoShipFits.about':
    '{share, number, ::percent} of your shots went where no ship afloat could fit.',
  'coach.edges': 'Ships on the edges',
  'coach.edges.about':
    'In {share, number, ::percent} of your games your fleet kept to the edges. An opponent who knows you looks there first.',
  'coach.repeats': 'The same fleet again',
  'coach.repeats.about':
    'In {share, number, ::percent} of your games you used a layout again. An opponent who remembers it hardly misses.',
  'coach.train': 'Train it: {title}',
  'coach.accuracy': 'Accuracy, in percent',
  'coach.axis': 'game',
  'coach.game': 'Game',
  'coach.summary':
    'Your last {count, plural, one {# game} other {# games}}. Lately your accuracy is {mean, number, ::percent}.',
} as const;

/** What playing with a friend on another device needs. Loaded only for those games and screens. */
export const remotePlayScreens = {
  // A default name is a random rank and a random bird.
  'friend.defaultName':
    '{rank, plural, =0 {Skipper} =1 {Bosun} =2 {Pilot} =3 {Commodore} other {Navigator}} {bird, plural, =0 {Puffin} =1 {Petrel} =2 {Gannet} =3 {Tern} =4 {Osprey} =5 {Pelican} =6 {Skua} other {Fulmar}}',
  'friend.title': 'Play a friend',
  'friend.title.inviter': 'Invite a friend',
  'friend.title.host': 'Gather players',
  'friend.title.guest': 'Join a friend',
  'friend.title.chosenFriend': 'Play <bdi>{name}</bdi>',
  'friend.chosenFriend.resume': 'Your unfinished game: {rules}, turn {round, number}',
  'friend.chosenFriend.new': 'A new game: {rules}',
  'friend.chosenFriend.inRoom':
    'Waiting for <bdi>{name}</bdi> to open your game or choose you. If you are together, you can also scan.',
  'friend.way.here': 'Here with you',
  'friend.way.here.about': 'On one Wi-Fi. One invites, the other joins.',
  'friend.way.far': 'Far away, now',
  'friend.way.far.about': 'One link starts a live game.',
  'friend.way.later': 'Playing later',
  'friend.way.later.about': 'Each plays when it suits, by links.',
  'friend.inviteByLink': 'Invite by link',
  'friend.sendChallenge': 'Send a challenge',
  'friend.hostQuestion': 'More than two of you?',
  'friend.invite': 'Invite',
  'friend.join': 'Join',
  'friend.host': 'Gather players',
  'friend.connectedTo': 'You are connected to <bdi>{name}</bdi>',
  'friend.connectedTo.advice': 'To play someone else, end this link. The game is kept.',
  'friend.backToGame': 'Back to the game',
  'friend.disconnect': 'Disconnect',
  'friend.backToList': 'Back to the list',
  'friend.replaces.deleted':
    'Your friend has deleted the unfinished game between you, so this is a new one.',
  'friend.replaces.not-found':
    'Your unfinished game could not be found on their device, so this is a new one.',
  'friend.replaces.fleet-lost':
    'One device did not keep its fleet for your unfinished game, so this is a new one.',
  'friend.replaces.resigned':
    'Your friend resigned your last game, so you won it. This is a new one.',
  'friend.deleteCopy': 'Delete the old game',
  'friend.deleteCopy.heading':
    '{count, plural, one {Delete the old game?} other {Delete # old games?}}',
  'friend.deleteCopy.advice':
    'It has no winner, and it could not go on later from a backup of theirs.',
  'friend.cannotStore':
    'This device cannot save the game. It ends if you reload or close this page.',
  'friend.rematch.waiting': 'Waiting for your friend to press Play Again…',
  'friend.rematch.requested': '{name} wants to play again!',
  'friend.rematch.proposed': '{name} wants to play {rules} next.',
  'friend.rematch.waitingForAnswer': 'Waiting for {name} to accept {rules}…',
  'friend.rematch.declined': '{name} declined those rules.',
  'friend.rematch.leftToList':
    'Your friend has left this game. You can challenge them again from the list.',
  'friend.rematch.absent': 'Your friend is not here now.',
  'friend.rematch.none': 'This tab has no link to your friend. Reconnect to play again.',
  'friend.rematch.left': 'You have left the link. Reconnect to play again.',
  'friend.rematch.lost': 'The other device stopped answering. Reconnect to play again.',
  'friend.rematch.they-left': 'Your friend has left or reloaded. Reconnect to play again.',
  'friends.title': 'Friends',
  'friends.play': 'Play',
  'friends.showAll': 'Show all {count, number}',
  'friends.unfinished':
    '{turn, select, yours {Your turn} other {Their turn}} in {rules}{others, plural, =0 {} one {, and # more game} other {, and # more games}}',
  'friends.edit': 'Rename or forget {name}',
  'friends.nickname': 'Name on this device',
  'friends.rename': 'Rename',
  'friends.forget': 'Forget',
  'friends.forget.heading': 'Forget {name}?',
  'friends.forget.advice':
    'They leave this list until you begin another game. Your games are kept.',
  'reactions.title': 'Send a reaction',
  'reactions.from': '<bdi>{name}</bdi> says',
  'reactions.mute': 'Mute their reactions',
  'reaction.well-played': 'Well played',
  'reaction.laugh': 'Ha ha!',
  'reaction.ouch': 'Ouch!',
  'reaction.wow': 'Wow!',
  'reaction.thinking': 'Hmm…',
  'reaction.phew': 'Phew!',
  'audit.verified': 'Fair play verified',
  'audit.not-revealed': 'Their fleet was not revealed, so their answers could not be checked.',
  'audit.fault.commitment':
    'Not verified: the fleet that they revealed is not the one that they committed to.',
  'audit.fault.layout': 'Not verified: the fleet that they revealed is not a legal layout.',
  'audit.fault.seal': 'Not verified: their shot at turn {round, number} does not match its seal.',
  'audit.fault.move':
    'Not verified: their fleet made a move at turn {round, number} that the rules do not allow.',
  'audit.fault.answer':
    'Not verified: their answers and their fleet disagree at turn {round, number}.',

  'sendLink.qrCode': 'The link as a QR code',
  'sendLink.showCode': 'Show as a QR code',
  'openLink.label': 'Link from a friend',
  'openLink.placeholder': 'Paste it here',
  'openLink.open': 'Open',
  'openLink.empty': 'Paste your friend’s link here first.',
  'openLink.notALink':
    'There is no Battleship link in that. Copy the whole of it, from https to its end.',

  'challenge.title.challenge': 'Send your challenge',
  'challenge.title.reply': 'Send your reply',
  'challenge.title.received': 'A challenge',
  'challenge.link.challenge': 'Challenge link',
  'challenge.link.reply': 'Reply link',
  'challenge.link.result': 'Result link',
  'challenge.ready': 'Your fleet is ready: {rules}',
  'challenge.sank':
    '{count, plural, one {You sank their fleet in # shot} other {You sank their fleet in # shots}}',
  'challenge.gaveUp':
    '{count, plural, =0 {You gave up} one {You gave up after # shot} other {You gave up after # shots}}',
  'challenge.send.challenge':
    'Send this link to a friend, or to a group. Each hunts your fleet, and sends you a reply.',
  'challenge.send.reply':
    'Send this link to <bdi>{name}</bdi> alone, not to a group. They play against your shots to see who wins.',
  'challenge.send.result': 'Send the result to <bdi>{name}</bdi> alone, not to a group.',
  'challenge.next.challenge': 'When a reply comes, tap it or paste it here.',
  'challenge.next.reply': 'When the result comes, tap it or paste it here.',
  'challenge.howItWorks':
    'Place your fleet, and sink theirs in as few shots as you can. Then send a link back, and <bdi>{name}</bdi> plays against your shots.',
  'challenge.note.hunt': 'Every shot counts: <bdi>{name}</bdi> plays against them later.',
  'challenge.note.battle': 'These are the shots that <bdi>{name}</bdi> sent.',
  'challenge.return': 'Play Again makes a return challenge for <bdi>{name}</bdi>.',
  'challenge.notByLink.salvo':
    'A salvo cannot be played as a challenge: how many shots you get depends on the other side’s hits. Choose other rules.',
  'challenge.notByLink.moves':
    'These rules cannot be played as a challenge: fleets move in answer to the other side’s shots. Choose other rules.',
  'challenge.notForUs.reply': 'This reply is for {challenger}',
  'challenge.notForUs.reply.advice':
    '<bdi>{hunter}</bdi> has replied to the challenge. Send the link to <bdi>{challenger}</bdi> alone. If that is you, paste it into the game from which you sent the challenge.',
  'challenge.notForUs.result': 'This result is for {hunter}',
  'challenge.notForUs.result.advice':
    '<bdi>{challenger}</bdi> and <bdi>{hunter}</bdi> have finished their game. It shows the fleet that you were challenged to find, so it stays closed here.',
  'challenge.differs.heading': 'This result does not fit your game',
  'challenge.differs.advice':
    'Its fleets or shots differ from the ones on this device. Your game is kept as it was.',

  'room.title.sender': 'Invite by link',
  'room.title.guest': 'An invitation',
  'room.link': 'Invitation link',
  'room.send':
    'Send this link, or let your friend scan it. The first to accept plays you at {rules}.',
  'room.lasts': 'It works for a week, whenever you have Battleship open.',
  'room.withdraw': 'Withdraw the invitation',
  'room.sender.waiting': 'Waiting for your friend…',
  'room.sender.unreachable':
    'The server cannot be reached, so nobody can accept yet. Trying again…',
  'room.sender.taken':
    'A friend has accepted this invitation. Your game opens here as soon as they are in it.',
  'room.sender.other-tab':
    'Battleship is open in another tab, where the game would begin. Tap here to use this one.',
  'room.sender.withdrawn': 'This invitation has ended.',
  'room.guest.looking': 'Looking for your friend…',
  'room.guest.open': 'They are here now, and the game is played live.',
  'room.guest.away':
    'Your friend is away: they do not have Battleship open, or have withdrawn this invitation. Wait here, or leave and open the link again later.',
  'room.guest.busy':
    'Your friend is in another game. Wait here, or leave and open the link again later.',
  'room.guest.unreachable': 'The server cannot be reached. Trying again…',
  'room.guest.joining': 'Joining the game…',
  'room.guest.taken':
    'This invitation is taken: someone else accepted it first. Ask your friend for a new one.',
  'room.noServer.heading': 'This copy has no server',
  'room.noServer.advice':
    'An invitation by link needs one. Open the whole link in a browser, or ask your friend to send a challenge.',

  'connection.connected': 'Connected',
  'connection.interrupted': 'Reconnecting…',
  'connection.catching-up': 'Catching up…',
  'connection.closed': 'Not connected',
  'connection.score': 'Score: you <b>{won, number}</b>, them <b>{lost, number}</b>',
  'connection.reconnect': 'Reconnect',
  'connection.abandon': 'Abandon',
  'connection.abandon.heading': 'Abandon this game?',
  'connection.abandon.advice':
    'It is deleted from this device with no winner. The next pairing starts a new game.',
  'connection.problem.interrupted': 'Connection lost. Trying again; nothing is lost.',
  'connection.problem.catching-up': 'Catching up with the turns that this device missed…',
  'connection.problem.away': 'Your friend is not on the server now. The game is kept if you leave.',
  'connection.problem.absent': 'Your friend is not in this game now. It goes on when they open it.',
  'connection.problem.elsewhere':
    'Your friend is here, but not in this game. It is kept if you leave.',
  'connection.problem.deleted': 'Your friend has deleted this game, so it cannot go on.',
  'connection.problem.not-found':
    'This game could not be found on their device. Your copy is kept.',
  'connection.problem.fleet-lost': 'One device did not keep its fleet, so this game cannot go on.',
  'connection.problem.none': 'This tab has no link to your friend. Reconnect to carry on.',
  'connection.problem.left': 'You have left the link. Reconnect to carry on.',
  'connection.problem.lost': 'The other device stopped answering. Reconnect to carry on.',
  'connection.problem.they-left': 'Your friend has left or reloaded. Reconnect to carry on.',
  'connection.problem.malformed':
    'The other device sent a message that could not be read, so it was refused. The game is saved as it was.',
  'connection.problem.oversized':
    'The other device sent a message that was too large, so it was refused. The game is saved as it was.',
  'connection.problem.against-the-rules':
    'The other device sent something out of turn or against the rules, so it was refused. The game is saved as it was.',
  'connection.problem.they-refused':
    'The other device refused a message from this one. The game is saved as it was.',
  'connection.problem.unknown-rules':
    'Your friend chose rules that this version cannot play. Update, or invite them yourself.',
  'connection.problem.records-differ':
    'The two devices disagree about this game, so it cannot go on. Both copies are kept unless you abandon it.',
  'connection.problem.same-device':
    'Both codes came from this browser. Pair with another device, or with a private window.',
  'connection.problem.other-tab':
    'Battleship is open in another tab. Carry on there, or reload this one.',
  'connection.problem.we-must-update':
    'Your friend has a newer Battleship. You must update the game on this device.',
  'connection.problem.they-must-update':
    'Your friend has an older Battleship. They must update the game on their device.',

  'pairing.ownCode': 'Your code',
  'pairing.ownCode.picture': 'QR code for your friend to scan',
  'pairing.theirCode': 'Their code',
  'pairing.theirCode.placeholder': 'Paste it here',
  'pairing.connect': 'Connect',
  'pairing.choosePicture': 'Choose a picture',
  'pairing.tryAgain': 'Try again',
  'pairing.stepNumber': 'Step {number, number} of 2',
  'pairing.next': 'Next: scan their answer',
  'pairing.showAgain': 'Show my code again',
  'pairing.cannotScan': "Can't scan?",
  // `camera` is `yes` if this device can scan.
  'pairing.step.inviting':
    '{camera, select, yes {Your friend presses Join and scans this code.} other {Your friend presses Join and scans or pastes this code. Then you paste their answer below.}}',
  'pairing.step.bothInvite':
    '{camera, select, yes {Either of you scans the other’s code.} other {Either of you pastes the other’s code.}}',
  'pairing.step.scanningAnswer': 'Point the camera at the answer on their screen.',
  'pairing.step.scanning':
    '{camera, select, yes {Your friend presses Invite. Point the camera at their code.} other {Your friend presses Invite and sends you their code. Paste it below.}}',
  'pairing.step.answering': 'Now your friend scans or pastes this answer, and the game begins.',
  'pairing.step.answeringHost':
    'Now your friend scans or pastes this answer, and you join their list of players.',
  'pairing.step.preparing':
    'Getting ready. Allow the camera if you are asked: it helps the devices find each other.',
  'pairing.step.connecting': 'Connecting…',
  'pairing.forward.asking': 'Passing this answer to the tab that is waiting…',
  'pairing.forward.taken':
    'Answer delivered. Go back to the tab that shows your invitation; you can close this one.',
  'pairing.forward.unclaimed':
    'No tab here is waiting for this answer. If you invited from the installed app, copy it and paste it there. Otherwise invite again.',
  'pairing.wrong.nothingTyped': 'Paste your friend’s code here first.',
  'pairing.wrong.nothingInPicture':
    'No QR code was found in that picture. Try a sharper or closer one.',
  'pairing.wrong.not-a-code': 'That is not a Battleship code. Use the one on your friend’s screen.',
  'pairing.wrong.incomplete': 'That code is cut short or mistyped. Ask for the whole of it again.',
  'pairing.wrong.newer-code':
    'That code is from a newer Battleship. Update the game on this device first.',
  'pairing.wrong.own-code': 'That is your own code. Use the one on your friend’s screen.',
  'pairing.wrong.used-invitation':
    'That invitation is old and has been used. Ask your friend to press Invite again.',
  'pairing.wrong.old-answer':
    'That answers an old invitation. Your friend needs the code that is shown here.',
  'pairing.wrong.second-invitation':
    'That is another invitation. To answer it, press Cancel and then Join.',
  'pairing.wrong.answer-first':
    'That is an answer, not an invitation. Ask your friend to press Invite.',
  'pairing.slow': 'Scanned, and nothing happens?',
  'pairing.failed.noGame': 'The game could not begin.',
  'pairing.failed.no-webrtc': 'This browser cannot connect to other devices.',
  'pairing.failed.no-network': 'This device has no network.',
  'pairing.failed.unreachable': 'The two devices could not reach each other.',
  'pairing.failed.hidden-addresses': 'The two devices could not find each other.',
  'pairing.failed.expired': 'Your answer was not used within ten minutes.',
  'pairing.advice.webrtc':
    'WebRTC is missing or switched off. Switch it on, or use another browser.',
  'pairing.advice.joinNetwork':
    'Both of you join one router’s Wi-Fi, or a third device’s hotspot. It does not need to reach the internet.',
  'pairing.advice.allowCamera':
    'Allow the camera on at least one of them. Until then browsers hide their addresses, which some networks cannot handle.',
  'pairing.advice.inviteAgain': 'Ask your friend to press Invite again.',
  'pairing.advice.sameNetwork':
    'Both devices must be on the same Wi-Fi: a router’s, or a third device’s hotspot. A phone may be unable to play over its own hotspot.',
  'pairing.advice.mobileData':
    'Switch mobile data off, so that the phone offers its Wi-Fi address.',
  'pairing.advice.guestNetwork':
    'Guest Wi-Fi and some hotspots keep devices apart. Try another network.',
  'pairing.advice.vpn': 'A VPN can do the same. Switch it off on both devices.',
  'pairing.advice.keepOpen': 'A code stops working once its page is closed or reloaded.',
  'camera.label': 'Camera',
  'camera.unnamed': 'Camera {number, number}',
  'camera.retry': 'Retry',
  'camera.refused':
    'The camera is not allowed. Allow it in the browser’s settings, or swap codes as text.',
  'camera.missing': 'There is no camera here, so swap codes as text or as a picture.',
  'camera.no-reader':
    'Scanning is unavailable in this browser, as in Lockdown Mode. Paste the code as text.',
  'camera.busy': 'The camera has stopped, or another app is using it.',

  'lobby.players': 'Players',
  'lobby.youAre': 'You are <bdi>{name}</bdi>',
  'lobby.count':
    '{count, plural, =0 {Nobody else is here yet.} one {# other is here.} other {# others are here.}}',
  'lobby.howToJoin.host': 'Keep this page open: the list lives here.',
  'lobby.howToJoin.guest': 'The host adds each player.',
  'lobby.howToJoin.server': 'Others open {address} and choose Play a friend.',
  'lobby.howToJoin.localServer':
    'Only this computer can reach this server. Start it with --lan to let others in.',
  'lobby.add': 'Add a player',
  'lobby.rejoin': 'Join the list again',
  'lobby.close': 'Close the list',
  'lobby.close.heading': 'Close the list?',
  'lobby.close.action': 'Close it',
  'lobby.leave': 'Leave the list',
  'lobby.leave.heading': 'Leave the list?',
  'lobby.leave.action': 'Leave',
  'lobby.leave.advice':
    'Games that have begun carry on. Coming back takes another exchange of codes.',
  'lobby.member.free': 'Free',
  'lobby.member.freeWithGame': 'Free · your unfinished game will carry on',
  'lobby.member.playing': 'In a game',
  'lobby.member.challenged': 'Waiting for an answer…',
  'lobby.member.waiting': 'Waiting for you in your game',
  'lobby.challenge': 'Challenge',
  'lobby.challenge.label': 'Challenge {name}',
  'lobby.withdraw': 'Withdraw',
  'lobby.withdraw.label': 'Withdraw the challenge to {name}',
  'lobby.resume': 'Resume',
  'lobby.resume.label': 'Resume the game with {name}',
  'lobby.incoming':
    '<b><bdi>{name}</bdi></b> challenges you to <b>{rules}</b>, <nobr>{size}.</nobr>',
  'lobby.incoming.unfinished':
    '<b><bdi>{name}</bdi></b> challenges you to finish the game that you two have begun.',
  'lobby.incoming.unsupported':
    '<b><bdi>{name}</bdi></b> challenges you to rules that this version cannot play.',
  'lobby.howToPlay': 'How it is played',
  'lobby.accept': 'Accept',
  'lobby.decline': 'Decline',
  'lobby.calledOff.declined': '{name} declined your challenge.',
  'lobby.calledOff.withdrew': '{name} withdrew the challenge.',
  'lobby.calledOff.left': '{name} has left, so the challenge is off.',
  'lobby.calledOff.busy': '{name} is in another game now, so the challenge is off.',
  'lobby.directLink.connecting': 'Connecting to your opponent…',
  'lobby.directLink.failed':
    'You two could not reach each other. Check that you are on the same Wi-Fi with no VPN, and challenge again.',
  'lobby.unreachable': 'The list is out of reach. Trying again…',
  'lobby.ended.closed': 'The host has left, so the list is closed. Games that have begun carry on.',
  'lobby.ended.lost': 'The link to the host is lost. Ask them to add you again.',
  'lobby.ended.left': 'You have left the list.',
  'lobby.ended.full': 'The list is full. Try again when someone has left.',
  'lobby.ended.replaced': 'This browser has joined the list from another tab.',
  'lobby.ended.version':
    'This version of the game cannot join that list. Update the game on both devices.',
  'lobby.ended.too-fast': 'This device was taken off the list for sending too much at once.',
  'lobby.ended.too-large':
    'This device was taken off the list for sending a message that was too large.',
  'lobby.ended.not-reading': 'This device was taken off the list because it fell too far behind.',
  'lobby.ended.malformed':
    'This device was taken off the list over a message that could not be read.',

  // Notices, which are shown on any screen
  'notice.friendWaiting':
    '{due, select, over {Your game with {name} is over.} commit {{name} is waiting for you to place your fleet.} fire {{name} is waiting for your shot.} other {Still connected to {name}.}}',
  'notice.return': 'Return',
  'notice.challenged': '{name} challenges you.',
  'notice.answer': 'Answer',
} as const;
