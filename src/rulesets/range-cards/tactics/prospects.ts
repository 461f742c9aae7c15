import {
  canSee,
  enemiesOf,
  furthestAlong,
  isInArc,
  movedTo,
  nearest,
  pointAhead,
  rangeBetween,
  sightVerdict,
  WALKING,
  type Body,
  type Scene,
  type Veil,
} from '../../../sdk';
import { bodyOf, FRONT_ARC, sceneNow, veilsOf } from '../map';
import { itemFor, weaponOf, type Figure, type State } from '../state';
import { cardsIn, roundsOf, SNAPSHOT_PENALTY } from '../tables';
import { pointsLeft } from '../vocabulary';
import { chanceToHit } from '../combat/wounds';

/** A figure as it would be after some action. */
export interface Footing {
  readonly body: Body;
  readonly points: number;
  readonly moved: boolean;
}

export interface Prospect {
  /** The enemy that it can hurt most with the points that it has left, whichever way it faces. */
  readonly mark: Figure | null;
  /** In health: what it can deal, less a share of what it lays itself open to, less a little for keeping away. */
  readonly worth: number;
}

interface Enemy {
  readonly figure: Figure;
  readonly body: Body;
  readonly rounds: number;
  /** Where a short walk would take it, to look round cover. None once it has acted in this round. */
  readonly lookouts: readonly Body[];
}

const KILL_BONUS = 2;
const CAUTION = 0.3;
/** For each inch to the nearest enemy, so that a figure with nothing in sight goes to look. */
const EAGERNESS = 0.05;
/** The walk to a lookout. Only the nearest few enemies are given any, since each costs a line of sight. */
const LOOKOUT = { spaces: 2, bearings: [0, 60, 120, 180, 240, 300], enemies: 4 } as const;

/** Judges the places that one figure might be in. It takes cover to be the same both ways, which is near enough. */
export class Prospects {
  readonly footing: Footing;
  readonly now: Prospect;
  readonly rounds: number;
  private readonly scene: Scene;
  private readonly veils: readonly Veil[];
  private readonly enemies: readonly Enemy[];

  constructor(
    private readonly state: State,
    private readonly figure: Figure,
  ) {
    this.scene = sceneNow(state);
    this.veils = veilsOf(state);
    const own = bodyOf(state, figure);
    const enemies = enemiesOf(state, figure).map((enemy) => ({ figure: enemy, body: bodyOf(state, enemy) }));
    const near = nearest(
      own,
      enemies.map(({ body }) => body),
      LOOKOUT.enemies,
    );
    this.enemies = enemies.map((enemy) => ({
      ...enemy,
      rounds: this.roundsAtHand(enemy.figure),
      lookouts: enemy.figure.ready && near.includes(enemy.body) ? this.lookoutsOf(enemy.body) : [],
    }));
    this.rounds = this.roundsAtHand(figure);
    this.footing = {
      body: own,
      points: pointsLeft(state, figure),
      moved: figure.movementSpent > 0,
    };
    this.now = this.of(this.footing);
  }

  of({ body, points, moved }: Footing): Prospect {
    const { options } = this.state.setup;
    let mark: Figure | null = null;
    let [best, danger, closest] = [0, 0, Infinity];
    for (const enemy of this.enemies) {
      const inches = rangeBetween(body, enemy.body);
      closest = Math.min(closest, inches);
      const verdict = sightVerdict(this.scene, body, enemy.body, this.veils);
      if (verdict === 'BLOCKED') {
        danger += this.dangerOfAmbush(enemy, body);
        continue;
      }
      const cards = cardsIn(options, inches);
      const cover = verdict === 'OBSCURED' ? options.obscuredPenalty : 0;
      const dealt = this.firepower(
        this.figure,
        this.rounds,
        points,
        cards,
        cover + (moved ? SNAPSHOT_PENALTY : 0),
      );
      const gain = dealt >= enemy.figure.health ? enemy.figure.health + KILL_BONUS + 1 / (1 + inches) : dealt;
      if (gain > best) [mark, best] = [enemy.figure, gain];
      danger +=
        this.firepower(enemy.figure, enemy.rounds, enemy.figure.actionPoints, cards, cover) ||
        this.dangerOfAmbush(enemy, body);
    }
    const canFight = this.rounds > 0 || itemFor(this.state, this.figure, 'CROWBAR');
    return { mark, worth: best - CAUTION * danger - (canFight ? EAGERNESS * closest : 0) };
  }

  faces(enemy: Figure, facing: number | null): boolean {
    return isInArc(this.footing.body, facing, FRONT_ARC, bodyOf(this.state, enemy));
  }

  private lookoutsOf(body: Body): Body[] {
    const budget = LOOKOUT.spaces * this.state.setup.options.space;
    const mover = { scene: this.scene, body, budget, gait: WALKING };
    return LOOKOUT.bearings.flatMap((bearing) => {
      const route = furthestAlong(mover, [pointAhead(body, bearing, budget)]);
      return route ? movedTo(body, route.to) : [];
    });
  }

  /** What an enemy could deal by walking to a lookout, and taking snapshots from there. */
  private dangerOfAmbush({ figure, rounds, lookouts }: Enemy, body: Body): number {
    const points = figure.actionPoints - LOOKOUT.spaces;
    for (const lookout of lookouts) {
      const cards = cardsIn(this.state.setup.options, rangeBetween(lookout, body));
      const dealt = this.firepower(figure, rounds, points, cards, SNAPSHOT_PENALTY);
      if (dealt > 0 && canSee(this.scene, lookout, body)) return dealt;
    }
    return 0;
  }

  private roundsAtHand(figure: Figure): number {
    return (
      figure.roundsLoaded +
      (itemFor(this.state, figure, 'MAGAZINE') ? weaponOf(this.state, figure).magazine : 0)
    );
  }

  /** The damage to expect from spending some points on shots in the fastest mode. */
  private firepower(shooter: Figure, rounds: number, points: number, cards: number, penalty: number): number {
    const weapon = weaponOf(this.state, shooter);
    if (cards > weapon.range) return 0;
    const fastest = weapon.fireModes.reduce((most, mode) => Math.max(most, roundsOf(weapon, mode)), 0);
    const reloads =
      Math.floor(points / weapon.cost) * fastest > shooter.roundsLoaded && rounds > shooter.roundsLoaded;
    const shots = Math.floor(Math.max(0, points - Number(reloads)) / weapon.cost);
    return Math.min(rounds, shots * fastest) * chanceToHit(weapon.toHit + penalty) * weapon.damage;
  }
}
