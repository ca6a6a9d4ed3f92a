import { expect } from 'chai';
import { hasOnlyLegalPlacements } from '../../src/rules/layout.ts';
import { parseCoordinate } from '../../src/rules/notation.ts';
import { CLASSIC, DEEP_WATER } from '../../src/rules/rule-sets.ts';
import '../../src/ui/parts/placement/placement.ts';
import { cellIn, click, drag, listen, mount, press, settle } from './support.ts';

const { describe, it } = globalThis;
const across = (name) => ({ ...parseCoordinate(name).value, rotation: 0 });
const down = (name) => ({ ...parseCoordinate(name).value, rotation: 1 });
const ROWS = ['A1', 'C1', 'E1', 'G1', 'I1'].map(across);
const EMPTY = ROWS.map(() => null);

async function mountPlacement(draft = ROWS, rules = CLASSIC) {
  const element = await mount('bs-placement', { rules, draft });
  const all = (selector) =>
    [element, element.shadowRoot.querySelector('bs-tray')].flatMap((part) => [
      ...(part?.shadowRoot.querySelectorAll(selector) ?? []),
    ]);
  const [board] = all('bs-board');
  const texts = (selector) => all(selector).map((found) => found.textContent.trim());
  const button = (text) => all('button').find((found) => found.textContent.trim() === text);
  return {
    element,
    button,
    texts,
    cell: (name) => cellIn(board, name),
    looks: () => board.drawnShips.map(({ look }) => look),
    refusal: () => texts('[role=alert]')[0],
    async submit(...choices) {
      all('select').forEach((select, index) => {
        select.selectedIndex = [...select.options].findIndex(({ text }) => text === choices[index]);
      });
      await click(button('Place'));
    },
  };
}

describe('placing by pointer', () => {
  it('drags a ship by the part that was grabbed', async () => {
    const { element, cell } = await mountPlacement();
    await (
      await drag(cell('A3'), cell('J8'))
    )();
    expect(element.draft).to.eql(ROWS.with(0, across('J6')));
  });

  it('previews an illegal drop, says why, and leaves the layout as it was', async () => {
    const { element, cell, looks, refusal } = await mountPlacement();
    for (const [to, reason] of [
      ['C3', 'overlap the Battleship'],
      ['B7', 'leave the board'],
    ]) {
      const drop = await drag(cell('A1'), cell(to));
      expect(looks()).to.include('invalid-preview');
      await drop();
      expect(refusal()).to.equal(`Not enough room. The Carrier would ${reason}.`);
      expect(element.draft).to.eql(ROWS);
      expect(looks()).to.eql(Array(5).fill('placed'));
    }
  });

  it('turns a tapped ship into the nearest free place, or says why not', async () => {
    const roomy = await mountPlacement();
    await click(roomy.cell('A2'));
    expect(roomy.element.draft[0]).to.eql(down('A5'));

    const draft = EMPTY.with(0, across('A1'));
    const tight = await mountPlacement(draft, { ...CLASSIC, board: { rows: 4, cols: 10 } });
    await click(tight.cell('A2'));
    expect(tight.refusal()).to.equal('Not enough room. There is nowhere for the Carrier to turn.');
    expect(tight.element.draft).to.eql(draft);
  });

  it('clears into a tray, which ships leave by drag and by tap', async () => {
    const { element, cell, button, texts } = await mountPlacement();
    await click(button('Clear'));
    await (
      await drag(button('Carrier'), cell('B5'))
    )();
    await click(button('Destroyer'));
    await click(button('Across'));
    await click(cell('E5'));
    expect(element.draft).to.eql([across('B3'), null, null, null, down('E5')]);
    expect(texts('[aria-label=Tray] button')).to.eql(['Battleship', 'Cruiser', 'Submarine']);
  });

  it('still has five ships after select, Shuffle, drop', async () => {
    const { element, cell, button, looks } = await mountPlacement(EMPTY);
    await click(button('Cruiser'));
    await click(button('Shuffle'));
    await click(cell('E5'));
    expect(looks()).to.eql(Array(5).fill('placed'));
    expect(hasOnlyLegalPlacements(CLASSIC, element.draft)).to.equal(true);
  });

  it('lets ships be moved or shuffled when they leave no room for the last', async () => {
    const rules = { ...CLASSIC, board: { rows: 5, cols: 5 } };
    const blocking = [null, down('A1'), down('C2'), down('A3'), across('A4')];
    const { element, cell, button, refusal } = await mountPlacement(blocking, rules);
    await (
      await drag(cell('A4'), cell('B4'))
    )();
    expect(element.draft[4]).to.eql(across('B4'));
    await click(button('Ready'));
    expect(refusal()).to.contain('1 ship still in the tray');
    await click(button('Shuffle'));
    const ready = listen(element, 'fleet-ready');
    await click(button('Ready'));
    expect(
      ready.map((layout) => hasOnlyLegalPlacements(rules, layout) && !layout.includes(null)),
    ).to.eql([true]);
  });
});

describe('placing by keyboard', () => {
  it('says where a held ship lies after each move and turn', async () => {
    const { cell, texts } = await mountPlacement(EMPTY.with(0, across('A1')));
    cell('A1').focus();
    const said = [];
    for (const key of ['Enter', 'ArrowDown', 'r', 'Escape']) {
      await press(key);
      said.push(...texts('[aria-live]'));
    }
    expect(said).to.eql(['A1 to A5', 'B1 to B5', 'B1 to F1', '']);
  });

  it('picks up, moves, rotates and drops; Escape cancels; Delete returns to the tray', async () => {
    const { element, cell } = await mountPlacement();
    cell('A1').focus();
    await press('Enter', 'End', 'r', 'ArrowDown', 'Space');
    expect(element.draft[0]).to.eql(down('B10'));
    await press('Enter', 'ArrowLeft', 'Escape');
    expect(element.draft[0]).to.eql(down('B10'));
    await press('Delete');
    expect(element.draft).to.eql(ROWS.with(0, null));
  });

  it('takes a ship from the tray to the grid, and keeps hold after a refused drop', async () => {
    const { element, button, refusal } = await mountPlacement(ROWS.with(4, null));
    button('Destroyer').focus();
    await press('Enter', 'Enter');
    expect(refusal()).to.equal('Not enough room. The Destroyer would overlap the Carrier.');
    await press('ArrowDown', 'Enter');
    expect(element.draft[4]).to.eql(across('B1'));
  });
});

describe('placing by form', () => {
  it('refuses a Carrier across from A7, accepts A6, and shortens its list', async () => {
    const { element, submit, refusal, texts } = await mountPlacement(EMPTY);
    await submit('Carrier', 'A', '7', 'Across');
    expect(refusal()).to.equal('Not enough room. The Carrier would leave the board.');
    await submit('Carrier', 'A', '6', 'Across');
    await submit('Submarine', 'H', '1', 'Down');
    expect(element.draft).to.eql([across('A6'), null, null, down('H1'), null]);
    expect(texts('#ship option')).to.eql(['Battleship', 'Cruiser', 'Destroyer']);
    expect(refusal()).to.equal('');
  });

  it('announces the same refusal again, and hands focus to Ready after the last ship', async () => {
    const { element, submit, button } = await mountPlacement(ROWS.with(4, null));
    const announced = () => element.shadowRoot.querySelector('[role=alert] span');
    await submit('Destroyer', 'A', '1', 'Across');
    const first = announced();
    await submit('Destroyer', 'A', '1', 'Across');
    expect(announced()).to.not.equal(first);
    await submit('Destroyer', 'J', '1', 'Across');
    await settle();
    expect(element.shadowRoot.activeElement).to.equal(button('Ready'));
  });
});

describe('placing at two depths', () => {
  const SURFACE = ['B2', 'D2', 'F2'].map(across);

  it('picks the Submarine up from where it lies, under another ship, and turns it four ways', async () => {
    const { element, button } = await mountPlacement(
      [...SURFACE, { ...across('E2'), submerged: true }],
      DEEP_WATER,
    );
    button('Move').focus();
    await press('Enter', 'ArrowRight', 'r', 'r', 'r', 'Enter');
    expect(element.draft[3]).to.eql({ ...across('E3'), rotation: 3, submerged: true });
  });

  it('keeps the chosen depth through Clear', async () => {
    const { element, button, cell } = await mountPlacement([...SURFACE, across('H2')], DEEP_WATER);
    await click(button('Clear'));
    await (
      await drag(button('Submarine'), cell('C3'))
    )();
    expect(element.draft[3]).to.eql(across('C2'));
  });
});
