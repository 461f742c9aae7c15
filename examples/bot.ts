// A bot for either side of Dark Horizon. It takes the attack that does the most damage, or else walks to the goal.
//   turnkeeper arena examples/bot.ts RANDOM --scenario dark-horizon/fast-play
import type { Action, Bot, Position, State } from 'turnkeeper/client';

type Ruleset = 'dark-horizon';

const STEPS = [
  { facing: 0, x: 0, y: -1 },
  { facing: 90, x: 1, y: 0 },
  { facing: 180, x: 0, y: 1 },
  { facing: 270, x: -1, y: 0 },
];

/** The first step of a shortest way to the goal, found by spreading out from the goal. */
function stepToGoal(rows: readonly string[], from: Position): (Position & { facing: number }) | undefined {
  const queue = rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === 'C' ? { x, y } : [])));
  const seen = new Set(queue.map(({ x, y }) => `${x},${y}`));
  for (const square of queue) {
    for (const step of STEPS) {
      const [x, y] = [square.x - step.x, square.y - step.y];
      if ((rows[y]?.[x] ?? '#') === '#' || seen.has(`${x},${y}`)) continue;
      if (x === from.x && y === from.y) return { ...square, facing: step.facing };
      seen.add(`${x},${y}`);
      queue.push({ x, y });
    }
  }
  return undefined;
}

/** Whether an action takes its figure nearer to the goal. */
function advances({ board, figures }: State<Ruleset>, action: Action<Ruleset>): boolean {
  if (action.type === 'enter') return !action.turn;
  const figure = figures.find(({ id }) => id === action.figure);
  const next = figure?.position && stepToGoal(board.rows, figure.position);
  if (!next) return false;
  const bend = (next.facing - (figure.facing ?? 0) + 360) % 360;
  if (action.type === 'turn') return bend !== 0 && action.direction === (bend === 270 ? 'LEFT' : 'RIGHT');
  if (action.type === 'moveForward') return bend === 0 && !action.turn;
  if (action.type !== 'operateDoor') return false;
  return action.door.x === next.x && action.door.y === next.y && board.rows[next.y]?.[next.x] === 'D';
}

const bot: Bot<Ruleset> = (game, options) => {
  const scored = options.map(({ action, odds }) => {
    if (odds?.expectedDamage) return { action, score: 2 + odds.expectedDamage };
    return { action, score: advances(game.state, action) ? 2 : action.type === 'pass' ? 1 : 0 };
  });
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).action;
};

export default bot;
