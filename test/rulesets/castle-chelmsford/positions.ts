import { ScriptedGame } from '../../support/scripted-game';

const FIGURES = { p: 'prisoners', q: 'prisoners', r: 'prisoners', g: 'guards', h: 'guards' };

/** `'rifle'` is a full one, and `'rifle:0'` an empty one. */
function copy(words) {
  const [item, rounds] = words.split(':');
  return rounds ? { item, rounds: Number(rounds) } : { item };
}

/**
 * A scenario from a drawing. p, q and r are prisoners facing east, and g and h guards facing west, each with 4 AP,
 * Defense 4, health 2 and a rifle unless `changes` says otherwise. A drawing without an exit gets one behind a wall.
 */
export function draw(rows, changes = {}, { floor = [], ...rest } = {}) {
  const figures = Object.entries(FIGURES).flatMap(([id, side]) => {
    const y = rows.findIndex((row) => row.includes(id));
    if (y < 0) return [];
    const { hands = ['rifle'], storage = [], ...own } = changes[id] ?? {};
    const stats = { actionPoints: 4, defense: 4, health: 2, facing: side === 'prisoners' ? 90 : 270 };
    const gear = { hands: hands.map(copy), storage: storage.map(copy) };
    return [{ id, side, position: { x: rows[y].indexOf(id), y }, ...stats, ...gear, ...own }];
  });
  const below = rows.join('').includes('E') ? [] : ['#', 'E'].map((symbol) => symbol.repeat(rows[0].length));
  return {
    ruleset: 'castle-chelmsford',
    name: 'A position',
    map: [...rows.map((row) => row.replace(/[pqrgh]/g, '.')), ...below],
    weapons: [
      { id: 'rifle', hands: 2, rounds: 1, power: 2 },
      { id: 'revolver', hands: 1, rounds: 3, power: 1 },
      { id: 'pistol', hands: 1, rounds: 2, power: 0 },
      { id: 'sabre', hands: 1, power: 2, bonusDice: 1 },
      { id: 'knife', hands: 1, power: 1 },
    ],
    items: [
      { id: 'rounds', use: 'ROUNDS', rounds: 4 },
      { id: 'bandage', use: 'HEAL' },
      { id: 'key', use: 'KEY' },
      { id: 'gold', use: 'LOOT', value: 2 },
      { id: 'chest', use: 'CHEST' },
    ],
    figures,
    floor: floor.map(([words, x, y]) => ({ ...copy(words), position: { x, y } })),
    lootTable: ['rounds', 'bandage', 'rifle', 'revolver', 'gold', 'gold'],
    ...rest,
  };
}

export const position = (rows, changes?, rest?) => new ScriptedGame(draw(rows, changes, rest));

/** An action of p, unless its fields name another figure. */
export const act = (type, fields = {}) => ({ type, figure: 'p', ...fields });
export const move = (x, y, fields = {}) => act('move', { to: { x, y }, ...fields });
export const leap = (x, y, fields = {}) => act('leap', { to: { x, y }, ...fields });
export const aim = (actionPoints, weapons = ['rifle'], target = 'g') =>
  act('aimedShot', { weapons, target, actionPoints });
/** Each shot as `'weapon>target'`. */
export const volley = (...shots) =>
  act('rapidFire', {
    shots: shots.map((shot) => ({ weapon: shot.split('>')[0], target: shot.split('>')[1] })),
  });
export const END_TURN = { type: 'endTurn' };

export const ruleAgainst = (game, action) => game.refusal(action)?.rule ?? null;
export const listed = (game, type) => game.legalActions.filter((action) => action.type === type);
export const ids = (items) => items.map(({ id }) => id);
