import type { Action } from '../kernel/actions';
import { Random, total } from '../kernel/dice';
import type { Referee } from '../kernel/referee';
import type { Ruleset } from '../kernel/ruleset';
import { isOut } from '../kernel/seats';
import { cloneState, type State } from '../kernel/state';
import { bestRated, ranked } from './heuristic';
import type { Luck } from './luck';
import type { Meter } from './meter';

/** A node tries its nth best-rated action once it has had this many visits, times (n − 1) squared. */
const WIDENING = 6;
const EXPLORATION = 0.25;

/** What the playouts of one round share, so that they differ only by their first action. */
export interface Round {
  readonly world: State;
  readonly luck: Luck;
  /** For breaking ties. */
  readonly seed: number;
  /** Whether a state is to be judged, so many actions after the first from `start`. */
  readonly isHorizon: (state: State, start: State, depth: number) => boolean;
  /** A playout ends at this many, or when it has taken `mostWork`. Its worth is the mean of theirs. */
  readonly horizons: number;
  readonly mostWork: number;
  /** Leaves the tree out. Its trials are noise to a candidate that has few playouts. */
  readonly flat: boolean;
}

interface Edge {
  visits: number;
  /** The sum of the outcomes, for the seat that chose it. */
  worth: number;
}

/** Stands for a sequence of actions, whatever the dice did: what is legal there is asked anew on each visit. */
class Node {
  visits = 0;
  readonly edges = new Map<string, Edge>();
  readonly children = new Map<string, Node>();
}

/** An open-loop search tree with progressive widening. Beyond its leaves, every seat plays its best-rated action. */
export class Tree {
  private readonly root = new Node();

  constructor(
    private readonly referee: Referee,
    private readonly seat: string,
    private readonly meter: Meter,
  ) {}

  /** Plays an action and what may follow it, and gives the outcome's worth to the searcher. */
  simulate(first: Action, { world, luck, seed, isHorizon, horizons, mostWork, flat }: Round): number {
    const { referee, meter } = this;
    const state = cloneState(world);
    const random = new Random(seed);
    const fortune = luck.replay();
    const play = (seat: string, action: Action, options: number): void =>
      meter.count(options + referee.apply(state, action, fortune.diceOf(action.figure ?? ''), seat).length);
    const path: { edge: Edge; seat: string }[] = [];
    const limit = meter.work + mostWork;
    let node: Node | null = flat ? null : this.childOf(this.root, first, state);
    const step = (): void => {
      const seat = referee.seatToAct(state);
      const legal = referee.legalActions(state, seat);
      const ratings = legal.length === 1 ? [0] : referee.rate(state, legal, seat);
      let action: Action;
      if (node && node.visits++ > 0) {
        const width = 1 + Math.floor(Math.sqrt(node.visits / WIDENING));
        const chosen = select(node, ranked(legal, ratings, width, random));
        path.push({ edge: chosen.edge, seat });
        action = chosen.action;
        node = this.childOf(node, action, state);
      } else {
        action = bestRated(legal, ratings, random);
        node = null;
      }
      play(seat, action, legal.length);
    };
    const goesOn = (): boolean => !state.result && meter.work < limit;
    const judged: State[] = [];
    while (judged.length < horizons) {
      const start = judged.at(-1) ?? world;
      if (start === world) play(this.seat, first, 0);
      else if (goesOn()) step();
      for (let depth = 0; goesOn() && !isHorizon(state, start, depth); depth++) step();
      judged.push(judged.length + 1 < horizons && goesOn() ? cloneState(state) : state);
      meter.count(0);
    }
    const worths = new Map<string, number>();
    const worthTo = (seat: string): number => {
      const worth =
        worths.get(seat) ?? total(judged.map((each) => worthOf(referee.ruleset, each, seat))) / horizons;
      worths.set(seat, worth);
      return worth;
    };
    for (const { edge, seat } of path) {
      edge.visits++;
      edge.worth += worthTo(seat);
    }
    return worthTo(this.seat);
  }

  /** Actions that differ only in a secret lead to one node, so that no reply can be fitted to the secret. */
  private childOf(node: Node, action: Action, state: State): Node {
    const { referee } = this;
    const isUnseen = referee.isHiding(state) && referee.awaiting(state).length > 1;
    const key = isUnseen ? '' : JSON.stringify(referee.teller.concealAction(action));
    const child = node.children.get(key) ?? new Node();
    node.children.set(key, child);
    return child;
  }
}

/** A game's worth to a seat, whether it is over or not. */
export function worthOf(ruleset: Ruleset, state: State, seat: string): number {
  const { result } = state;
  if (result?.outcome === 'WIN') return result.winners.includes(seat) ? 1 : 0;
  if (isOut(state, seat)) return 0;
  if (!result) return ruleset.evaluate(state, seat);
  return result.outcome === 'LOSS' ? 0 : 0.5;
}

/** An untried action if there is one, and else by PUCT, with a prior that falls with the rank. */
function select(node: Node, actions: readonly Action[]): { action: Action; edge: Edge } {
  const choices = actions.map((action, rank) => {
    const key = JSON.stringify(action);
    const edge = node.edges.get(key) ?? { visits: 0, worth: 0 };
    node.edges.set(key, edge);
    const doubt = (EXPLORATION * Math.sqrt(node.visits)) / ((1 + rank) * (1 + edge.visits));
    return { action, edge, urgency: edge.visits === 0 ? Infinity : edge.worth / edge.visits + doubt };
  });
  return choices.reduce((best, choice) => (choice.urgency > best.urgency ? choice : best));
}
