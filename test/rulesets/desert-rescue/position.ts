import { ScriptedGame } from '../../support/scripted-game';

const ROLES = { R: 'ROYAL', S: 'SPECIAL_OPS', A: 'APC' };

/**
 * A scenario from rows in which each hex is its level and then a dot or a figure: `R` the Royal, `S` Special Ops, `A` the
 * APC, another capital a Marine, a small letter a warrior. A figure's id is its letter in lower case, and warriors act in
 * the order of the alphabet. `%` is rough and `*` the start area.
 *
 * Four columns are added on the right: a cliff two wide, and beyond it a hex for whatever a scenario needs and the rows lack.
 */
export function drawn(rows, { figures = {}, aboard = [], options = {}, ...rest } = {}) {
  const cells = rows.flatMap((row, y) => row.split(' ').map(([level, mark], x) => ({ x, y, level, mark })));
  const width = cells.length / rows.length;
  const showing = (mark) => cells.filter((cell) => cell.mark === mark).map(({ x, y }) => ({ x, y }));
  const roleOf = (mark) => ROLES[mark] ?? (/[a-z]/.test(mark) ? 'WARRIOR' : 'MARINE');
  const placed = cells
    .filter(({ mark }) => /[a-z]/i.test(mark))
    .map(({ mark, x, y }) => ({ mark, position: { x, y } }));
  const all = [...placed, ...aboard.map((mark) => ({ mark }))].sort((a, b) => a.mark.localeCompare(b.mark));
  if (!all.some(({ mark }) => mark === 'R')) all.push({ mark: 'R', position: { x: width + 2, y: 0 } });
  return {
    ruleset: 'desert-rescue',
    name: 'A drawn position',
    levels: rows.map((row) => `${row.replace(/(\d)\S ?/g, '$1')}9900`),
    rough: showing('%'),
    startArea: [...showing('*'), { x: width + 3, y: 0 }],
    figures: all.map(({ mark, ...place }) => {
      const id = mark.toLowerCase();
      return { id, role: roleOf(mark), ...place, ...figures[id] };
    }),
    // The tests' own numbers, so that tuning the game's leaves them standing.
    profiles: {
      marine: { points: 3, endurance: 6, needed: 7 },
      royal: { endurance: 6 },
      warrior: { points: 2, endurance: 4, needed: 7 },
    },
    options: { reinforcements: false, ...options },
    ...rest,
  };
}

export const gameOn = (rows, more?) => new ScriptedGame(drawn(rows, more));

/** One hex wide, so that each hex of the row given lies straight south of the one before. */
export const column = (hexes) => hexes.split(' ');

export const hex = (x, y) => ({ x, y });
export const move = (figure, x, y, jump = false) => ({ type: 'move', figure, to: { x, y }, jump });
export const fire = (figure, target, aim = 0, weapon = 'rifle') => ({
  type: 'fire',
  figure,
  weapon,
  target,
  aim,
});
export const END_TURN = { type: 'endTurn' };

export const eventsOf = (game, type) => game.events.filter((event) => event.type === type);
export const ruleAgainst = (game, action) => game.refusal(action)?.rule;
