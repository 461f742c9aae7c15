import { total } from '../kernel/dice';
import { known } from '../kernel/schema';
import {
  byClaimToFirst,
  seated,
  shuffled,
  sideCostsOf,
  type Contender,
  type Pairing,
  type SideCosts,
} from './contenders';
import { bestMatching, type Edge } from './matching';
import { hundredths } from './standings';

// Pairing is one best matching. A large field would make that slow, so the graph is first cut down, in ways that cannot
// lose the best pairing. Say that at most t of its tables span any one gap in points, and that nobody has met more than
// d of some set of entrants. If that set has more than 4d + 2t members, then:
//
// - No table has the whole set between its two in points. Over 2d tables lie within the set, and swapping partners with
//   one of them makes no rematch, and is better.
// - If the set is a score group, those with the strongest claims to the two sides can simply play each other. Whoever is
//   left has met too few of the rest to be short of an opponent, in the group or outside it (Hall's theorem).
//
// Where nobody has met more than r others, t is at most 2r + 1: of more tables, two could swap to lie on either side of
// the gap. It is usually far less, which a first answer can prove.

interface Player extends Contender {
  readonly met: ReadonlySet<string>;
  readonly costs: SideCosts;
}

/** Those with the same points. */
type Group = readonly Player[];

interface Field {
  readonly players: readonly Player[];
  readonly mostMet: number;
  /** By Dirac's theorem, so large a field can do without a rematch, whoever has the bye. */
  readonly isRoomy: boolean;
  readonly mayRest: readonly Player[];
}

interface Draw {
  readonly tables: (readonly [Player, Player])[];
  readonly byes: Player[];
}

const USUAL_SPAN = 5;

/**
 * The best pairing by these wishes, each before all that follow: the fewest rematches; the bye for somebody with the
 * fewest byes, and then the lowest rank; the least total difference in points, shared among the tables as evenly as can
 * be; nobody on one side three times running; sides evenly shared. The seed chooses among equals.
 */
export function pairSwiss(contenders: readonly Contender[], seed: string): Pairing {
  const players = shuffled(contenders, seed).map((contender) => ({
    ...contender,
    met: new Set(contender.opponents),
    costs: sideCostsOf(contender),
  }));
  const mostMet = Math.max(0, ...players.map(({ met }) => met.size));
  const isRoomy = players.length > 2 * mostMet + 2;
  const mayRest = players.length % 2 === 0 ? [] : byeCandidates(players, isRoomy);
  const field = { players, mostMet, isRoomy, mayRest };

  const mostSpan = 2 * mostMet + 1;
  const guess = isRoomy ? Math.min(USUAL_SPAN, mostSpan) : mostSpan;
  const first = bestDraw(field, guess);
  const span = Math.min(mostSpan, provenSpan(field, first));
  const { tables, byes } = span <= guess ? first : bestDraw(field, span);
  tables.sort(([a, b], [c, d]) => Math.min(a.rank, b.rank) - Math.min(c.rank, d.rank));
  return { pairs: tables.map(([one, other]) => seated(one, other)), byes: byes.map(({ id }) => id) };
}

/** The best, provided that no more than `span` of its tables span one gap in points. */
function bestDraw(field: Field, span: number): Draw {
  const { players, mayRest } = field;
  // In a large group, two candidates for the bye with the same claim to a side are as good as each other.
  const spared = new Set(new Map(mayRest.map((player) => [String(player.costs), player])).values());
  const draw: Draw = { tables: [], byes: [] };
  const cores = scoreGroups(players).map((group) => {
    const large = largeSize(mostMetIn(group), span);
    const easy = easyTables(
      group.filter((player) => !spared.has(player)),
      large + 2 * spared.size,
    );
    draw.tables.push(...easy);
    const taken = new Set(easy.flat());
    return { members: group.filter((player) => !taken.has(player)), isLarge: group.length > large };
  });
  const rest = cores.flatMap(({ members }) => members);
  const byeEdges = mayRest
    .map((player) => ({ from: rest.indexOf(player), to: rest.length, costs: [0, 0, 0, 0, 0] }))
    .filter(({ from }) => from >= 0);
  for (const { from, to } of bestMatching([...tableEdges(field, cores, span), ...byeEdges])) {
    const [one, other] = [known(rest[from], 'such player'), rest[to]];
    if (other) draw.tables.push([one, other]);
    else draw.byes.push(one);
  }
  return draw;
}

/** With room for the bye to be one of the set. */
function largeSize(mostMet: number, span: number): number {
  return 4 * mostMet + 2 * span + 2;
}

/** The most members of a group that anybody has met. */
function mostMetIn(group: Group): number {
  const counts = new Map<string, number>();
  for (const { met } of group) for (const id of met) counts.set(id, (counts.get(id) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

/** Every table but one that spans a gap adds the gap to the least total difference, and the best has no more than this draw. */
function provenSpan({ players }: Field, { tables, byes }: Draw): number {
  if (2 * tables.length + byes.length < players.length) return Infinity;
  const line = tables.flatMap((table) => table.map(({ points }) => hundredths(points))).sort((a, b) => a - b);
  const gaps = line.slice(1).map((points, index) => points - (line[index] ?? 0));
  const least = total(gaps.filter((_, index) => index % 2 === 0));
  const drawn = total(tables.map(([a, b]) => hundredths(Math.abs(a.points - b.points))));
  return 1 + Math.floor((drawn - least) / Math.min(...gaps.filter((gap) => gap > 0)));
}

/** All for whom the bye meets the first three wishes equally well. The later wishes choose among them. */
function byeCandidates(players: readonly Player[], isRoomy: boolean): Player[] {
  const order = players.toSorted((a, b) => a.byes - b.byes || b.rank - a.rank);
  const best = isRoomy ? order[0] : restsWithFewestRematches(order);
  return players.filter(({ byes, rank }) => byes === best?.byes && rank === best.rank);
}

function restsWithFewestRematches(order: readonly Player[]): Player | undefined {
  const edges = order.flatMap((player, from) => [
    ...order.slice(0, from).map(({ id }, to) => ({ from, to, costs: [Number(player.met.has(id)), 0] })),
    { from, to: order.length, costs: [0, from] },
  ]);
  const bye = bestMatching(edges).find(({ to }) => to === order.length);
  return bye && order[bye.from];
}

/** The most points first. */
function scoreGroups(players: readonly Player[]): Group[] {
  const groups = new Map<number, Player[]>();
  for (const player of players.toSorted((a, b) => b.points - a.points)) {
    const group = groups.get(player.points) ?? [];
    groups.set(player.points, group);
    group.push(player);
  }
  return [...groups.values()];
}

/** Pairs the two ends of a group, by their claims to a side, and leaves more than `keep` in the middle. */
function easyTables(group: Group, keep: number): [Player, Player][] {
  const line = group.toSorted((a, b) => byClaimToFirst(a.costs, b.costs));
  const tables: [Player, Player][] = [];
  while (line.length > keep + 2) {
    const first = known(line.shift(), 'player');
    const [second] = line.splice(
      line.findLastIndex(({ id }) => !first.met.has(id)),
      1,
    );
    tables.push([first, known(second, 'opponent')]);
  }
  return tables;
}

/** Vertices are numbered through the groups in order. */
function tableEdges(
  { mostMet, isRoomy }: Field,
  groups: readonly { members: Group; isLarge: boolean }[],
  span: number,
): Edge[] {
  const reach = largeSize(mostMet, span);
  let count = 0;
  const vertices = groups.flatMap(({ members, isLarge }, level) => {
    // A large group counts for enough that no edge passes over it.
    const [start, end] = [count, (count += isLarge ? reach + 1 : members.length)];
    return members.map((player) => ({ player, level, start, end, points: hundredths(player.points) }));
  });
  const unit = vertices.reduce((divisor, { points }) => commonDivisor(divisor, points), 0) || 1;
  const edges: Edge[] = [];
  for (const [from, a] of vertices.entries()) {
    for (let to = from + 1, b; (b = vertices[to]) && b.start - a.end <= reach; to++) {
      const isRematch = a.player.met.has(b.player.id);
      if (isRematch && isRoomy) continue;
      const [one, other] = [a.player.costs, b.player.costs];
      const [first, second] = byClaimToFirst(one, other) <= 0 ? [one[0], other[1]] : [other[0], one[1]];
      const difference = [(a.points - b.points) / unit, (b.level - a.level) ** 2];
      const costs = [Number(isRematch), ...difference, first[0] + second[0], first[1] + second[1]];
      edges.push({ from, to, costs });
    }
  }
  return edges;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
