import { hexBoard } from '../../src/boards/hex/view';
import { squareBoard } from '../../src/boards/square/view';
import { Random } from '../../src/kernel/dice';
import { cellsOf } from '../../src/kernel/sight';
import { drawBoard } from '../../src/picture';
import { initials } from '../../src/picture/text';
import { BUILT_IN, refereeOf } from '../../src/rulesets/registry';
import { deepFreeze, scenarioOf } from '../support/scripted-game';
import { covers, readSvg } from './read-svg';
import { figure, LEGEND, SAMPLES, viewOf } from './views';

const marked = (elements, name) => elements.filter(({ attributes }) => name in attributes);
const wordsOf = (elements) => elements.map(({ text }) => text);
const pathsOf = (element) =>
  element.all.filter(({ name }) => name === 'path').map(({ attributes }) => attributes);

function drawnFigure(view, id) {
  return readSvg(drawBoard(view)).find(({ attributes }) => attributes['data-figure'] === id);
}

/** What a page that inlines the picture relies on. */
function expectSound(view, overlay?) {
  const svg = drawBoard(deepFreeze(view), overlay);
  const elements = readSvg(svg);
  const names = new Set(elements.map(({ name }) => name));
  expect(['svg', 'g', 'path', 'rect', 'circle', 'text', 'title', 'pattern']).toEqual(
    expect.arrayContaining([...names]),
  );
  const attributes = elements.flatMap((element) => Object.entries<string>(element.attributes));
  const drawn = attributes.filter(([name]) => !/^(aria|data)-/.test(name));
  expect(
    drawn.filter(([name, value]) => /^on|href|style/.test(name) || /NaN|Infinity|undefined/.test(value)),
  ).toEqual([]);
  const references = drawn.flatMap(([, value]) => /url\((.*)\)/.exec(value)?.[1] ?? []);
  expect(references).toEqual(marked(elements, 'id').map((pattern) => `#${pattern.attributes.id}`));

  const idsIn = (some) =>
    marked(some, 'data-figure')
      .map((group) => group.attributes['data-figure'])
      .sort();
  const idsOf = (figures) => figures.map(({ id }) => id).sort();
  const boards = marked(elements, 'data-board');
  expect(boards.map((board) => board.attributes['data-board'])).toEqual([view.board.kind]);
  expect(idsIn(elements)).toEqual(idsOf(view.figures));
  expect(idsIn(boards[0].all)).toEqual(idsOf(view.figures.filter(({ position }) => position)));
  expect(marked(elements, 'data-overlay')).toHaveLength(overlay ? 1 : 0);
  expect(elements[0].attributes['aria-label']).toBe(view.summary);
  return { svg, elements };
}

test.each([...BUILT_IN.scenarios.keys()])('%s is drawn as it is played, with what a figure sees', (id) => {
  const scenario = scenarioOf(id);
  const referee = refereeOf(scenario.ruleset);
  const { ruleset } = referee;
  const random = new Random(id);
  const { state } = referee.start(scenario, random);
  const pictures = new Set();
  for (let step = 0; step <= 60 && !state.result; step++) {
    if (step % 20 === 0) {
      const viewer = state.figures.find(({ position }) => position);
      const bits =
        viewer &&
        ruleset.sight.cells(state, { position: viewer.position, facing: viewer.facing, figure: viewer });
      const overlay = viewer && {
        from: viewer.position,
        cells: cellsOf(bits, ruleset.sight.grid(state)),
        figures: [],
      };
      pictures.add(expectSound(structuredClone(ruleset.view(state, null)), overlay).svg);
    }
    referee.apply(state, random.pick(referee.legalActions(state)), random);
  }
  expect(pictures.size).toBeGreaterThan(1);
});

describe.each(Object.entries(SAMPLES))('a %s board', (kind, view) => {
  const changed = (changes) => ({
    ...view,
    figures: [{ ...view.figures[0], ...changes }, ...view.figures.slice(1)],
  });

  test('names its figures and its keywords, known or not', () => {
    const words = wordsOf(expectSound(view).elements);
    expect(words).toEqual(
      expect.arrayContaining([view.summary, 'scout', 'medic', 'raider-2', 'Relay', 'Omen']),
    );
    expect(words).toContain({ SQUARE: 'lava', HEX: 'Level 3', TABLE: 'Hedge' }[kind]);
  });

  test("puts a figure's origin at its centre, in the board's units", () => {
    const centre = { SQUARE: '1.5 2.5', HEX: '1.443 3', TABLE: '1 2' }[kind];
    expect(drawnFigure(view, 'scout').attributes.transform).toBe(`translate(${centre})`);
  });

  test('shows facing and wounds', () => {
    const turns = pathsOf(drawnFigure(changed({ facing: 240 }), 'scout')).flatMap(
      ({ transform }) => transform ?? [],
    );
    expect(turns).toEqual(['rotate(240)']);
    const bars = (vitality) =>
      drawnFigure(changed({ vitality }), 'scout').all.flatMap(({ name, attributes }) =>
        name === 'rect' ? Number(attributes.width) : [],
      );
    const [whole, left] = bars(0.25);
    expect([left / whole, bars(1)]).toEqual([0.25, []]);
  });

  test('tells sides apart by shape and by colour', () => {
    const tokens = ['scout', 'raider-1', 'beast'].map((id) => pathsOf(drawnFigure(view, id))[0]);
    expect([new Set(tokens.map(({ d }) => d)).size, new Set(tokens.map(({ fill }) => fill)).size]).toEqual([
      3, 3,
    ]);
  });

  test("marks a side's marker with its shape, and keeps the key neutral", () => {
    const markers = [undefined, 'red', 'blue']
      .map((side, x) => ({ kind: 'OBJECTIVE', label: 'Mast', position: { x, y: 0 }, side }))
      .reverse();
    const { elements } = expectSound({ ...view, board: { ...view.board, markers } });
    const icon = (title) => pathsOf(elements.findLast(({ all }) => all[0]?.text === title));
    for (const [title, id] of [
      ['Mast (blue)', 'scout'],
      ['Mast (red)', 'raider-1'],
    ])
      expect(icon(title).at(-1).d).toBe(pathsOf(drawnFigure(view, id))[0].d);
    const sample = elements.find(({ attributes }) => attributes['data-key'] === 'Objective');
    expect(pathsOf(sample)).toEqual(icon('Mast'));
  });

  test("keeps users' text as text", () => {
    const markup = `<b a='"'/>&lt;]]>`;
    const named = (items, field) => items?.map((item) => ({ ...item, [field]: markup }));
    const { markers, legend, terrain } = view.board;
    const board = {
      ...view.board,
      markers: named(markers, 'label'),
      legend: named(legend, 'label'),
      terrain: named(terrain, 'name'),
    };
    const hostile = {
      ...changed({ id: markup, name: markup, side: markup, summary: `${markup}\0\ud800` }),
      board,
      summary: markup,
    };
    const { svg, elements } = expectSound(hostile);
    expect(wordsOf(elements)).toContain(markup);
    expect(svg).not.toMatch(/[\p{Cc}\p{Cs}]/u);
  });

  test('takes any word for a keyword', () => {
    const { markers, legend, terrain } = view.board;
    const all = (items, field) => items?.map((item) => ({ ...item, [field]: 'constructor' }));
    const board = {
      ...view.board,
      markers: all(markers, 'kind'),
      legend: all(legend, 'terrain'),
      terrain: all(terrain, 'kind'),
    };
    expect(wordsOf(expectSound({ ...view, board }).elements)).toContain('constructor');
  });
});

describe.each([
  ['squares', (rows) => squareBoard(rows, LEGEND), (x, y) => [x + 0.5, y + 0.5]],
  [
    'hexes',
    (rows) =>
      hexBoard(
        rows,
        rows.map((row) => '0'.repeat(row.length)),
        LEGEND,
      ),
    (x, y) => [(1 + 1.5 * x) / Math.sqrt(3), y + 0.5 + (x % 2) / 2],
  ],
])('on %s', (_, boardOf, centreOf) => {
  function noise(size, share) {
    const random = new Random(size);
    return Array.from({ length: size }, () =>
      Array.from({ length: size }, () => (random.next() < share ? '#' : '.')).join(''),
    );
  }
  const cellsWhere = (rows, test) =>
    rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (test(x, y, symbol) ? { x, y } : [])));

  test.each([9, 90])(
    'the overlay of a board %i wide lights the cells in sight and shades the others',
    (size) => {
      const rows = noise(size, 0.3).slice(0, 7);
      const cells = cellsWhere(rows, (_x, _y, symbol) => symbol === '#');
      const { elements } = expectSound(viewOf(boardOf(rows)), {
        from: cells[0],
        cells: cells.slice(1),
        figures: [],
      });
      const [light, shade] = pathsOf(marked(elements, 'data-overlay')[0]).map(covers);
      expect(cellsWhere(rows, (x, y) => light(...centreOf(x, y)))).toEqual(cells);
      expect(cellsWhere(rows, (x, y) => !shade(...centreOf(x, y)))).toEqual(cells);
    },
  );

  test('the largest board is a small picture, even with its walls strewn at random', () => {
    const view = viewOf(boardOf(noise(256, 0.2)), [figure('scout', 'blue', 255, 255)]);
    expect(expectSound(view).svg.length).toBeLessThan(100_000);
  });
});

test('the overlay rings the viewpoint and the figures that are seen', () => {
  const { elements } = expectSound(SAMPLES.SQUARE, {
    from: { x: 1, y: 2 },
    cells: [],
    figures: ['beast', 'medic'],
  });
  const rings = marked(marked(elements, 'data-overlay')[0].all, 'transform');
  expect(rings.map(({ attributes }) => attributes.transform.split(' scale')[0])).toEqual([
    'translate(1.5 2.5)',
    'translate(10.5 6.5)',
  ]);
});

test('a side that is named for a colour wears it, whichever comes first', () => {
  const fillsOf = (...sides) => {
    const view = viewOf(
      SAMPLES.SQUARE.board,
      sides.map((side, x) => figure(side, side, x, 1)),
    );
    return Object.fromEntries(sides.map((side) => [side, pathsOf(drawnFigure(view, side))[0].fill]));
  };
  expect(fillsOf('red', 'other', 'blue')).toEqual(fillsOf('other', 'blue', 'red'));
});

test('500 figures are all drawn', () => {
  const figures = Array.from({ length: 500 }, (_, index) =>
    figure(`f-${index}`, `side-${index % 2}`, index % 256, index >> 8),
  );
  expectSound(viewOf(squareBoard(Array(256).fill('.'.repeat(256)), LEGEND), figures));
});

test.each([
  ['Lin So', 'LS'],
  ['guard-12', 'G12'],
  ['scout', 'Sc'],
  ['The APC', 'APC'],
  ['élan', 'Él'],
  ['<>', '?'],
])('the initials of %s are %s', (name, letters) => {
  expect(initials(name)).toBe(letters);
});
