import { Random, total } from '../../src/kernel/dice';
import { bestMatching } from '../../src/tournament/matching';
import { cycleLength, haveAllMet, pairRoundRobin } from '../../src/tournament/round-robin';
import { standingsOf } from '../../src/tournament/standings';
import { pairSwiss } from '../../src/tournament/swiss';

const USUAL = { win: 1, draw: 0.5, loss: 0, bye: 1 };
const POINTS = [
  USUAL,
  { win: 3, draw: 1, loss: 0, bye: 2 },
  { win: 999.99, draw: 0.07, loss: 0.01, bye: 333.33 },
];

const names = (count) => Array.from({ length: count }, (_, index) => `p${index}`);
const compare = (a, b) => a.map((cost, level) => cost - b[level]).find(Boolean) ?? 0;
const sum = (vectors, length) =>
  vectors.reduce((all, each) => all.map((cost, level) => cost + each[level]), Array(length).fill(0));

function played({ pairs, byes }, random) {
  const tables = pairs.map((entrants) => {
    const outcome = random.pick(['WIN', 'WIN', 'WIN', 'WIN', 'DRAW', 'DRAW', 'LOSS']);
    return { entrants, result: { outcome, winner: outcome === 'WIN' ? random.pick(entrants) : null } };
  });
  return { tables, byes };
}

/** The wishes, written out apart from the code under test. */
function wishesOf(field) {
  const levels = [...new Set(field.map(({ points }) => points))].sort((a, b) => a - b);
  const third = ({ sides }, side) => Number(String(sides.slice(-2)) === String([side, side]));
  const uneven = ({ sides }, side) => ((total(sides) + side) ** 2 - (Math.abs(total(sides)) - 1) ** 2) / 4;
  const table = (a, b) => [
    Number(a.opponents.includes(b.id)),
    0,
    0,
    Math.round(100 * Math.abs(a.points - b.points)),
    (levels.indexOf(a.points) - levels.indexOf(b.points)) ** 2,
    third(a, 1) + third(b, -1),
    uneven(a, 1) + uneven(b, -1),
  ];
  const bye = ({ byes, rank }) => [0, byes, 1000 - rank, 0, 0, 0, 0];
  const byId = (id) => field.find((each) => each.id === id);
  return {
    bye,
    either: (a, b) => [table(a, b), table(b, a)].sort(compare)[0],
    of: ({ pairs, byes }) =>
      sum([...pairs.map(([a, b]) => table(byId(a), byId(b))), ...byes.map((id) => bye(byId(id)))], 7),
  };
}

function bruteForce(field, wishes) {
  const best = (rest) => {
    if (rest.length === 0) return sum([], 7);
    const [first, ...others] = rest;
    const ways = others.map((other) =>
      sum([wishes.either(first, other), best(others.filter((each) => each !== other))], 7),
    );
    if (rest.length % 2 === 1) ways.push(sum([wishes.bye(first), best(others)], 7));
    return ways.sort(compare)[0];
  };
  return best(field);
}

function overEveryEdge(field, wishes) {
  const edges = field.flatMap((a, from) => [
    ...field.slice(0, from).map((b, to) => ({ from, to, costs: wishes.either(a, b) })),
    ...(field.length % 2 === 1 ? [{ from, to: field.length, costs: wishes.bye(a) }] : []),
  ]);
  return sum(
    bestMatching(edges).map(({ costs }) => costs),
    7,
  );
}

/** An event in which entrants come late, sit out and withdraw. It holds each round's pairing to `best`. */
function checkEvent(seed, size, roundCount, best) {
  const random = new Random(seed);
  const scoring = { points: POINTS[seed % 3], tieBreaks: seed % 2 ? ['STRENGTH_OF_SCHEDULE'] : [] };
  const spans = names(size).map((id) => ({
    id,
    from: random.below(6) === 0 ? random.below(roundCount) : 0,
    to: random.below(6) === 0 ? random.below(roundCount) : roundCount,
  }));
  const rounds = [];
  for (let round = 0; round < roundCount; round++) {
    const present = spans.filter(({ from, to }) => from <= round && round <= to && random.below(15) > 0);
    const field = standingsOf(names(size), rounds, scoring).filter(({ id }) =>
      present.some((span) => span.id === id),
    );
    const pairing = pairSwiss(field, `${seed}/${round}`);
    const wishes = wishesOf(field);
    expect([...pairing.pairs.flat(), ...pairing.byes].sort()).toEqual(field.map(({ id }) => id).sort());
    expect([seed, round, wishes.of(pairing)]).toEqual([seed, round, best(field, wishes)]);
    rounds.push(played(pairing, random));
  }
}

describe('Swiss pairing', () => {
  test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])('is as good as brute force with %i entrants', (size) => {
    for (let seed = 0; seed < (size < 8 ? 12 : 3); seed++) checkEvent(seed, size, size + 1, bruteForce);
  });

  test.each([
    [3, 4],
    [4, 3],
    [5, 3],
    [6, 3],
  ])(
    'is as good as brute force with %i entrants, after any results and any withdrawal, up to round %i',
    (size, last) => {
      const resultsOf = (entrants) => [
        { outcome: 'DRAW' },
        ...entrants.map((winner) => ({ outcome: 'WIN', winner })),
      ];
      const worse = [];
      const explore = (rounds) => {
        const all = standingsOf(names(size), rounds, { points: USUAL, tieBreaks: ['STRENGTH_OF_SCHEDULE'] });
        const fields = [all, ...all.map((leaver) => all.filter((each) => each !== leaver))];
        const [{ pairs, byes }] = fields.map((field) => {
          const [pairing, wishes] = [pairSwiss(field, 'any'), wishesOf(field)];
          if (compare(wishes.of(pairing), bruteForce(field, wishes)) !== 0) worse.push({ field, pairing });
          return pairing;
        });
        if (rounds.length + 1 === last) return;
        const ways = pairs.reduce(
          (so, entrants) =>
            so.flatMap((tables) => resultsOf(entrants).map((result) => [...tables, { entrants, result }])),
          [[]],
        );
        for (const tables of ways) explore([...rounds, { tables, byes }]);
      };
      explore([]);
      expect(worse).toEqual([]);
    },
  );

  test('loses nothing by cutting a large field down', () => {
    for (let seed = 0; seed < 6; seed++) checkEvent(seed, 70 + seed, 5, overEveryEdge);
  });

  test('follows its seed', () => {
    const field = standingsOf(names(16), [], { points: USUAL, tieBreaks: [] });
    expect(pairSwiss(field, 'a')).toEqual(pairSwiss(field, 'a'));
    expect(pairSwiss(field, 'a')).not.toEqual(pairSwiss(field, 'b'));
  });

  test('a small cost counts beside costs that would not fit in one weight with it', () => {
    const edge = (from, to, ...costs) => ({ from, to, costs });
    const dear = [edge(0, 3, 1e9, 1e9, 1e9), edge(1, 2, 1e9, 1e9, 1e9)];
    const [worse, better] = [
      [edge(0, 1, 5, 7, 1), edge(2, 3, 5, 7, 1)],
      [edge(0, 2, 4, 6, 1), edge(1, 3, 6, 8, 0)],
    ];
    expect(bestMatching([...dear, ...worse, ...better])).toEqual(better);
    expect(bestMatching([...better, ...worse, ...dear])).toEqual(better);
  });
});

describe('a round robin', () => {
  function run(size, { cycles = 1, late = [], standIn, away = () => [], withdrawn = () => [] } = {}) {
    const [starters, rounds, random] = [names(size), [], new Random(size)];
    const standings = () => standingsOf([...starters, ...late], rounds, { points: USUAL, tieBreaks: [] });
    for (let round = 1; ; round++) {
      const active = standings().filter(({ id }) => !withdrawn(round).includes(id));
      if (round > cycles * cycleLength(size) && haveAllMet({ starters, standIn, contenders: active }))
        return { rounds, standings: standings() };
      const contenders = active.filter(({ id }) => !away(round).includes(id));
      const pairing = pairRoundRobin({
        starters,
        standIn,
        contenders,
        withdrawn: withdrawn(round),
        round,
        cycles,
      });
      const named = [...pairing.pairs.flat(), ...pairing.byes];
      expect(new Set(named).size).toBe(named.length);
      rounds.push(played(pairing, random));
    }
  }

  test.each([2, 3, 4, 5, 6, 7, 8, 9, 12, 15])('of %i has everybody meet once, on fair sides', (size) => {
    const { rounds, standings } = run(size);
    expect(rounds).toHaveLength(size % 2 ? size : size - 1);
    for (const { id, opponents, sides, byes } of standings) {
      expect([id, ...opponents].sort()).toEqual(names(size).sort());
      expect([byes, Math.abs(total(sides))]).toEqual(size % 2 ? [1, 0] : [0, 1]);
      expect(sides.map((side) => (side > 0 ? 'a' : 'b')).join('')).not.toMatch(/aaa|bbb/);
    }
  });

  test('changes sides in its second cycle', () => {
    const pairs = run(6, { cycles: 2 }).rounds.flatMap(({ tables }) =>
      tables.map(({ entrants }) => entrants),
    );
    expect([pairs.length, new Set(pairs.map(String)).size]).toEqual([30, 30]);
  });

  test("makes up a late entrant's games, and those that were sat out", () => {
    const away = (round) => ({ 1: ['late'], 2: ['p0', 'late'], 3: ['p1', 'p2'] })[round] ?? [];
    for (const { id, opponents, byes } of run(6, { late: ['late'], away }).standings)
      expect([[id, ...opponents].sort(), byes]).toEqual([['late', ...names(6)], 0]);
  });

  test.each([3, 5, 7])(
    'of %i gives its empty place to a late entrant, and each starter as much to play for',
    (size) => {
      for (const late of [['late'], ['late', 'later']]) {
        const { rounds, standings } = run(size, {
          late,
          standIn: 'late',
          away: (round) => (round === 1 ? late : []),
        });
        const chances = Object.fromEntries(
          standings.map(({ id, opponents, byes }) => [id, new Set(opponents).size + byes]),
        );
        const all = size + late.length - 1;
        expect(chances).toEqual({
          ...Object.fromEntries([...names(size), ...late].map((id) => [id, all])),
          late: all - 1,
        });
        expect(rounds.slice(0, size).map(({ byes }) => byes.length)).toEqual([1, ...Array(size - 1).fill(0)]);
      }
    },
  );

  test('gives a bye to each who had yet to meet an entrant that withdrew', () => {
    const { rounds, standings } = run(6, { withdrawn: (round) => (round > 2 ? ['p3'] : []) });
    expect(rounds).toHaveLength(5);
    for (const { opponents, byes } of standings.filter(({ id }) => id !== 'p3'))
      expect([opponents.length + byes, byes]).toEqual([5, Number(!opponents.includes('p3'))]);
  });
});
