// A small skirmish game for boardgame.io, of Dark Horizon's size: the same map and five figures, a point to spend in
// each activation, sight, 2D6 to hit and hit locations. The map is outside the state, and undo is off.
// Whose go it is lives in the game's own state, since ending one of boardgame.io's turns doubles the cost of a step.
const { INVALID_MOVE } = require('boardgame.io/core');

const MAP = [
  '################',
  '#.....#........#',
  '#.........##...#',
  '#..#..#...##....',
  '#..#..#........#',
  '#.....####.###.#',
  '.........#...#.#',
  '#..##..........#',
  '#..##....#...#.#',
  '#........##.##.#',
  '#..............#',
  '################',
];
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const LOCATIONS = ['head', 'arm', 'leg', 'leg', 'torso', 'torso', 'torso', 'leg', 'leg', 'arm', 'head'];
const CAPACITY = { head: 2, arm: 6, torso: 6, leg: 8, overall: 10 };
/** As many as three turns of Fast Play have. */
const ACTIVATIONS = 135;

const figure = (side, x, y, facing) => ({
  side,
  x,
  y,
  facing,
  alive: true,
  damage: { head: 0, arm: 0, torso: 0, leg: 0, overall: 0 },
});
const isFree = (G, x, y) => MAP[y]?.[x] === '.' && !G.figures.some((f) => f.alive && f.x === x && f.y === y);

function squareAhead({ x, y, facing }, aside) {
  const [dx, dy] = STEPS[facing];
  return { x: x + dx - dy * aside, y: y + dy + dx * aside };
}

function sees(G, from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (dx * STEPS[from.facing][0] + dy * STEPS[from.facing][1] < 1) return false;
  const range = Math.max(Math.abs(dx), Math.abs(dy));
  for (let step = 1; step < range; step++) {
    if (!isFree(G, from.x + Math.round((dx * step) / range), from.y + Math.round((dy * step) / range)))
      return false;
  }
  return true;
}

const mayAct = (G, index) =>
  G.figures[index]?.alive && G.figures[index].side === G.side && (G.active ?? index) === index;
const canMove = (G, mover, aside) =>
  G.points === 1 && isFree(G, squareAhead(mover, aside).x, squareAhead(mover, aside).y);
const canFire = (G, shooter, target) =>
  !G.fired && target.alive && target.side !== shooter.side && sees(G, shooter, target);

function spend({ G }, index, points) {
  G.active = index;
  G.points -= points;
  if (G.points > 0) return;
  Object.assign(G, { active: null, points: 1, fired: false, activations: G.activations + 1 });
  G.side = G.side === '0' ? '1' : '0';
}

/** A move of the figure at `index`, which `rule` refuses by giving no cost. */
function move(rule) {
  return (context, index, ...args) => {
    const cost = mayAct(context.G, index) && rule(context, context.G.figures[index], ...args);
    return cost ? spend(context, index, cost) : INVALID_MOVE;
  };
}

const game = {
  name: 'skirmish',
  disableUndo: true,
  setup: () => ({
    figures: [
      figure('0', 1, 6, 1),
      figure('0', 2, 6, 1),
      figure('1', 14, 3, 3),
      figure('1', 14, 2, 3),
      figure('1', 14, 4, 3),
    ],
    side: '0',
    active: null,
    points: 1,
    fired: false,
    activations: 0,
  }),
  moves: {
    advance: move(({ G }, mover, aside, turn) => {
      if (!canMove(G, mover, aside)) return 0;
      Object.assign(mover, squareAhead(mover, aside), { facing: (mover.facing + turn + 4) % 4 });
      return 1;
    }),
    turn: move((_, mover, turn) => {
      mover.facing = (mover.facing + turn + 4) % 4;
      return 0.5;
    }),
    fire: move(({ G, random }, shooter, index) => {
      const target = G.figures[index];
      if (!canFire(G, shooter, target)) return 0;
      G.fired = true;
      if (random.D6() + random.D6() < 8) return 0.5;
      const location = LOCATIONS[random.D6() + random.D6() - 2];
      target.damage[location] += 2;
      target.damage.overall += 2;
      target.alive = ['head', 'torso', 'overall'].every((vital) => target.damage[vital] < CAPACITY[vital]);
      return 0.5;
    }),
    pass: move(() => 1),
  },
  endIf({ G }) {
    const beaten = ['0', '1'].find((side) => !G.figures.some((f) => f.alive && f.side === side));
    if (beaten) return { winner: beaten === '0' ? '1' : '0' };
    return G.activations >= ACTIVATIONS ? { winner: '1' } : undefined;
  },
  ai: {
    enumerate(G) {
      const moves = [];
      G.figures.forEach((mover, index) => {
        if (!mayAct(G, index)) return;
        const add = (name, ...args) => moves.push({ move: name, args: [index, ...args] });
        if (canMove(G, mover, 0)) for (const turn of [-1, 0, 1]) add('advance', 0, turn);
        for (const side of [-1, 1]) {
          if (canMove(G, mover, side)) add('advance', side, 0);
          add('turn', side);
        }
        G.figures.forEach((target, at) => canFire(G, mover, target) && add('fire', at));
        add('pass');
      });
      return moves;
    },
  },
};

module.exports = { game };
