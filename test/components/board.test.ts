import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import '../../src/ui/parts/board/board.ts';
import { drawnShipsAfloat } from '../../src/ui/parts/board/game-layers.ts';
import { cellIn, click, listen, mount, press, settle } from './support.ts';

const { describe, it } = globalThis;
const all = (board, selector) => [...board.shadowRoot.querySelectorAll(selector)];
const focused = (board) => board.shadowRoot.activeElement.ariaLabel;

const mountBoard = (properties = {}) =>
  mount('bs-board', {
    label: 'Enemy waters',
    board: { rows: 3, cols: 4 },
    marks: Array(12).fill('unknown'),
    ...properties,
  });

describe('the board', () => {
  it('names every cell by its place and state, and follows changes', async () => {
    const board = await mountBoard();
    board.marks = ['miss', 'hit', 'sunk', 'sunk', 'clear', ...Array(7).fill('unknown')];
    board.drawnShips = [
      { ship: CLASSIC.fleet[4], placement: { row: 0, col: 2, rotation: 0 }, look: 'wreck' },
    ];
    await settle();
    expect(all(board, '[role=grid][aria-label="Enemy waters"] > [role=row]')).to.have.length(3);
    expect(
      all(board, '[role=gridcell]')
        .map((cell) => cell.ariaLabel)
        .slice(0, 6),
    ).to.eql([
      'A1, miss',
      'A2, hit',
      'A3, sunk, Destroyer',
      'A4, sunk, Destroyer',
      'B1, miss, known to be empty',
      'B2, unknown',
    ]);
  });

  it('renames its cells when only its width changes', async () => {
    const board = await mountBoard({ marks: [] });
    board.board = { rows: 2, cols: 6 };
    await settle();
    expect(all(board, '[role=gridcell]').at(-1).ariaLabel).to.equal('B6, empty');
  });

  it('gives each mark its own shape', async () => {
    const board = await mountBoard({
      marks: ['miss', 'hit', 'sunk', 'clear'],
      board: { rows: 1, cols: 4 },
      style: '--miss: blue',
    });
    const shapes = all(board, '[role=gridcell]').map(
      (cell) => getComputedStyle(cell).backgroundImage,
    );
    expect(new Set([...shapes, 'none']).size).to.equal(5);
  });

  it('keeps the focus ring in view under the frame of the latest shot', async () => {
    const board = await mountBoard({ latestShotCells: [1] });
    board.focus();
    await sendKeys({ press: 'ArrowRight' });
    await settle();
    const [ring, frame] = [':focus-visible', '.latest-shot'].map((selector) =>
      getComputedStyle(all(board, selector)[0]),
    );
    expect(parseFloat(ring.outlineWidth) - parseFloat(frame.borderTopWidth)).to.be.at.least(3);
  });

  it('gives a laser’s marks their own shade and an outline', async () => {
    const style = '--miss: rgb(90, 90, 250)';
    const cellAnnotations = new Map([[1, { laser: true }]]);
    const board = await mountBoard({
      marks: ['miss', 'miss'],
      cellAnnotations,
      board: { rows: 1, cols: 2 },
      style,
    });
    const looks = all(board, '[role=gridcell]').map((cell) => [
      cell.ariaLabel,
      /rgb\(.*?\)/.exec(getComputedStyle(cell).backgroundImage)[0],
      getComputedStyle(cell, '::after').borderStyle,
    ]);
    expect(looks).to.eql([
      ['A1, miss', 'rgb(90, 90, 250)', 'none'],
      ['A2, miss, laser', 'rgb(63, 155, 232)', 'solid'],
    ]);
  });

  it('draws a hull over exactly its cells', async () => {
    const drawnShips = [
      { ship: CLASSIC.fleet[2], placement: { row: 0, col: 1, rotation: 1 }, look: 'afloat' },
    ];
    const board = await mountBoard({ drawnShips });
    const drawn = all(board, '.hull svg')[0].getBoundingClientRect();
    const [first, last] = ['A2', 'C2'].map((name) => cellIn(board, name).getBoundingClientRect());
    for (const side of ['top', 'left', 'right']) expect(drawn[side]).to.be.closeTo(first[side], 1);
    expect(drawn.bottom).to.be.closeTo(last.bottom, 1);
  });

  it('is one tab stop, moved by arrows, Home and End, and stops at the edges', async () => {
    const board = await mountBoard();
    board.focus();
    const path = [];
    for (const key of [
      'ArrowLeft',
      'ArrowDown',
      'End',
      'ArrowRight',
      'ArrowDown',
      'ArrowDown',
      'Home',
    ]) {
      await press(key);
      path.push(focused(board).split(',')[0]);
    }
    expect(path).to.eql(['A1', 'B1', 'B4', 'B4', 'C4', 'C4', 'C1']);
    expect(all(board, '[tabindex="0"]')).to.eql([cellIn(board, 'C1')]);
  });

  it('reports a click, Enter and Space once each, even if the key is held', async () => {
    const board = await mountBoard();
    const presses = listen(board, 'cell-press');
    await click(cellIn(board, 'B3'));
    await press('ArrowRight', 'Space', 'ArrowUp');
    for (let repeat = 0; repeat < 3; repeat++) await sendKeys({ down: 'Enter' });
    await sendKeys({ up: 'Enter' });
    expect(presses.map(({ cell, by }) => ({ cell, by }))).to.eql([
      { cell: 6, by: 'pointer' },
      { cell: 7, by: 'key' },
      { cell: 3, by: 'key' },
    ]);
  });

  it('paints new marks a frame before anything else is rendered', async () => {
    const board = await mountBoard();
    const other = document.body.appendChild(document.createElement('bs-board'));
    await settle();
    other.caption = 'Changed';
    board.paintMarksFirst(board.marks.with(1, 'hit'));
    await new Promise(requestAnimationFrame);
    expect(cellIn(board, 'A2').ariaLabel).to.equal('A2, hit');
    expect(all(other, 'h2')[0].textContent).to.equal('');
    await other.updateComplete;
    expect(all(other, 'h2')[0].textContent).to.equal('Changed');
  });

  it('does not wait for a frame while the page is hidden', async () => {
    const board = await mountBoard();
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    board.paintMarksFirst(board.marks.with(1, 'hit'));
    delete document.hidden;
    board.caption = 'Changed';
    await new Promise(requestAnimationFrame);
    expect(all(board, 'h2')[0].textContent).to.equal('Changed');
  });

  it('moves the focus when a finger lands, unless the player is typing', async () => {
    const board = await mountBoard({ gesture: 'fire' });
    const touch = (name) => {
      for (const type of ['pointerdown', 'pointerup'])
        cellIn(board, name).dispatchEvent(
          new PointerEvent(type, { pointerType: 'touch', bubbles: true, composed: true }),
        );
    };
    board.focus();
    touch('B3');
    expect(focused(board)).to.equal('B3, unknown');
    expect(all(board, ':focus-visible')).to.eql([]);
    await press('ArrowRight');
    expect(all(board, ':focus-visible')).to.eql([cellIn(board, 'B4')]);

    const field = document.body.appendChild(document.createElement('input'));
    field.focus();
    touch('C1');
    expect(document.activeElement).to.equal(field);
  });

  it('shows the focus at an arrow key after a click, even at the edge', async () => {
    const board = await mountBoard({ gesture: 'fire' });
    for (const name of ['B3', 'C1']) await click(cellIn(board, name));
    expect(all(board, ':focus-visible')).to.eql([]);
    await press('ArrowLeft');
    expect(all(board, ':focus-visible')).to.eql([cellIn(board, 'C1')]);
  });

  it('leaves the other ships where they are when one sinks', async () => {
    const ships = [0, 1, 0].map((rotation, n) => ({
      placement: { row: 3 * n, col: 2 * n, rotation },
    }));
    const afloat = (sunk) =>
      drawnShipsAfloat(
        CLASSIC,
        ships.map((ship, n) => ({ ...ship, sunk: n === sunk })),
        'afloat',
      );
    const board = await mountBoard({ board: CLASSIC.board, marks: [], drawnShips: afloat() });
    const hulls = all(board, '.hull').slice(1);
    const styles = hulls.map((hull) => hull.style.cssText);
    board.drawnShips = afloat(0);
    await settle();
    expect(hulls.map((hull) => hull.isConnected && hull.style.cssText)).to.eql(styles);
  });

  it('zooms a large board and keeps its labels in view', async () => {
    const board = await mountBoard({
      board: { rows: 26, cols: 26 },
      marks: [],
      zoomable: true,
      style: 'width: 370px',
    });
    const fitted = board.cellSize;
    const [zoomOut, zoomIn] = all(board, 'button');
    await click(zoomIn);
    await click(zoomIn);
    expect(board.cellSize).to.be.above(34);
    expect(board.viewport.scrollLeft).to.be.above(0);
    expect(all(board, '.letters')[0].getBoundingClientRect().left).to.equal(
      board.viewport.getBoundingClientRect().left,
    );
    await click(zoomOut);
    await click(zoomOut);
    expect(board.cellSize).to.equal(fitted);
  });
});
