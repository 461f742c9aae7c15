import type { Problem } from '../../../sdk';
import { checkScenario } from './problems';
import { optionsIn, profilesIn, type Scenario, type ScenarioFigure } from './schema';
import { forceOf, isStructure, profileOf, type Figure, type State } from '../state';
import { edgesFor } from '../movement/zones';

const CHAPTERS = ['The Duel', 'Patrol Clash', 'Secure Victory'];

/** Profiles, by which a figure is known in any seat and under any id. */
const [ALPHA, BRAVO, EXPERIENCED_BRAVO] = ['stormer-alpha', 'stormer-bravo', 'stormer-bravo-experienced'];

/** A figure's profile before any promotion. */
function rookieOf({ profile }: { readonly profile: string }): string {
  return profile === EXPERIENCED_BRAVO ? BRAVO : profile;
}

function afterDuel(scenario: Scenario, duel: State): Scenario {
  const winner = duel.figures.find(
    (figure) => figure.side === duel.result?.winner && [ALPHA, BRAVO].includes(rookieOf(figure)),
  );
  const alpha = scenario.figures.find(({ profile }) => profile === ALPHA);
  if (!winner || winner.profile === ALPHA) return scenario;
  const figures = scenario.figures.map((figure): ScenarioFigure => {
    if (figure === alpha)
      return { id: 'bravo', side: figure.side, profile: winner.profile, ...placeIn(figure) };
    const { leader, ...unled } = figure;
    return leader === alpha?.id ? unled : figure;
  });
  return { ...scenario, figures, campaign: { chapter: 2, bravoWonDuel: true } };
}

function placeIn({ position, facing }: ScenarioFigure): Partial<ScenarioFigure> {
  return { ...(position && { position }), ...(facing !== undefined && { facing }) };
}

/** Who each figure was on the patrol: one with the same profile and, for choice, the same id. */
function formerSelves(scenario: Scenario, patrol: State): Map<ScenarioFigure, Figure> {
  const selves = new Map<ScenarioFigure, Figure>();
  const unmatched = new Set(patrol.figures.filter((figure) => !isStructure(patrol, figure)));
  for (const byId of [true, false]) {
    for (const figure of scenario.figures.filter((each) => !selves.has(each))) {
      const self = [...unmatched].find(
        (other) => rookieOf(other) === rookieOf(figure) && (!byId || other.id === figure.id),
      );
      if (self && unmatched.delete(self)) selves.set(figure, self);
    }
  }
  return selves;
}

function veteran(scenario: Scenario, patrol: State, figure: ScenarioFigure, before?: Figure): ScenarioFigure {
  if (!before || profileOf(patrol, before).modelType !== 'ZEOFORM') return figure;
  const survived = before.status !== 'REMOVED';
  const promoted = before.profile === BRAVO && survived && patrol.setup.campaign?.bravoWonDuel;
  const profile = promoted || before.profile === EXPERIENCED_BRAVO ? EXPERIENCED_BRAVO : figure.profile;
  const full = profilesIn(scenario).get(profile)?.defenses ?? 0;
  return { ...figure, profile, defenses: Math.min(full, survived ? before.defenses + 1 : 1) };
}

function afterPatrol(scenario: Scenario, patrol: State): Scenario {
  const edges = edgesFor(optionsIn(scenario).deployment);
  const selves = formerSelves(scenario, patrol);
  const formerSeat = (seat: string): string | undefined =>
    [...selves].find(([{ side }]) => side === seat)?.[1].side;
  return {
    ...scenario,
    campaign: { chapter: 3, bravoWonDuel: patrol.setup.campaign?.bravoWonDuel ?? false },
    figures: scenario.figures.map((figure) => veteran(scenario, patrol, figure, selves.get(figure))),
    forces: scenario.forces.map((force) => {
      const former = formerSeat(force.seat);
      const edge = former === undefined ? null : forceOf(patrol, former).edge;
      return edge && edges.includes(edge) ? { ...force, edge } : force;
    }),
    objectives: scenario.objectives.map((objective) => {
      const holder = patrol.objectives.find(({ id }) => id === objective.id)?.securedBy;
      const heir = holder && scenario.forces.find(({ seat }) => formerSeat(seat) === holder);
      return heir ? { ...objective, securedBy: heir.seat } : objective;
    }),
  };
}

export function carryOver(scenario: Scenario, previous: State): Scenario | Problem[] {
  const no = (message: string): Problem[] => [{ path: ['campaign'], message }];
  const chapter = scenario.campaign?.chapter ?? 1;
  const before = CHAPTERS[chapter - 2];
  if (before === undefined) return no('must be chapter 2 or 3 for the scenario to follow another game');
  if (previous.setup.campaign?.chapter !== chapter - 1)
    return no(`is chapter ${chapter}, which follows a game of ${before}`);
  if (!previous.result || previous.result.outcome === 'ABORT')
    return no('can follow only a game that has been decided');
  const next = chapter === 2 ? afterDuel(scenario, previous) : afterPatrol(scenario, previous);
  const problems = checkScenario(next);
  return problems.length > 0 ? problems : next;
}
