import { ScriptedGame } from '../../support/scripted-game';

const guard = { side: 'corpguard', actionPoints: 8, weapon: 'smg' };
const CAST = {
  R: { id: 'rif', side: 'agents', actionPoints: 13, weapon: 'shotgun', mods: ['TARGETING_EYE', 'TMA'] },
  L: { id: 'lin', side: 'agents', actionPoints: 8, weapon: 'smg', mods: ['SERVOS'] },
  M: { id: 'max', side: 'agents', actionPoints: 8, weapon: 'smg' },
  G: { id: 'guard', ...guard },
  H: { id: 'helper', ...guard },
};

/**
 * A scenario from rows such as `'R> . # G<'`: a letter of the cast with an arrow is a figure, and the rest are map
 * symbols. `changes` holds fields for figures by id, with `options` and `weapons`. A figure that is only there starts off
 * the board. Where no goal is drawn, one is walled off below.
 */
export function scenario(rows, { options = {}, weapons = [], ...changes } = {}) {
  const placed = {};
  const map = rows.map((row, y) =>
    row
      .split(/ +/)
      .map(([symbol, arrow], x) => {
        if (arrow) placed[symbol] = { position: { x, y }, facing: '^>v<'.indexOf(arrow) * 90 };
        return arrow ? '.' : symbol;
      })
      .join(''),
  );
  if (!map.join('').includes('C')) map.push('#'.repeat(map[0].length), 'C'.padEnd(map[0].length, '#'));
  const figures = Object.entries(CAST)
    .filter(([letter, { id }]) => placed[letter] || changes[id])
    .map(([letter, figure]) => ({ ...figure, ...placed[letter], ...changes[figure.id] }));
  return { ruleset: 'dark-horizon', map, figures, weapons, options: { turnkeeper: 'agents', ...options } };
}

export const position = (rows, changes?, rolls?) => new ScriptedGame(scenario(rows, changes), rolls);

export const pass = (figure) => ({ type: 'pass', figure });
export const enter = (figure, turn?) => ({ type: 'enter', figure, ...(turn && { turn }) });
export const forward = (figure, turn?) => ({ type: 'moveForward', figure, ...(turn && { turn }) });
export const diagonal = (figure, direction) => ({ type: 'moveDiagonal', figure, direction });
export const turn = (figure, direction) => ({ type: 'turn', figure, direction });
export const door = (figure, x, y) => ({ type: 'operateDoor', figure, door: { x, y } });
export const fire = (figure, target) => ({ type: 'fire', figure, target });
export const snap = (figure, target) => ({ type: 'snapFire', figure, target });
export const attack = (figure, target, move) => ({ type: 'closeCombat', figure, target, move });
export const respond = (figure, move) => ({ type: 'respond', figure, move });

export const MISS = { toHit: [1, 1] };
export const [HEAD, TORSO, LEFT_ARM] = [
  [1, 1],
  [3, 4],
  [5, 6],
];
export const NO_ARMS = { damage: { leftArm: 3, rightArm: 3 } };

/** The rule that refuses an action, or null. */
export const ruleAgainst = (game, action) => game.refusal(action)?.rule ?? null;
