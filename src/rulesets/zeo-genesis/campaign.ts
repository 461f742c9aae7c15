import type { Problem } from '../../kernel/ruleset';
import { findFigure } from '../../kernel/state';
import { checkScenario } from './check-scenario';
import { optionsIn, profilesIn, type Scenario, type ScenarioFigure } from './scenario';
import { profileOf, type State } from './state';
import { edgesFor } from './zones';

const CHAPTERS = ['The Duel', 'Patrol Clash', 'Secure Victory'];

/** The ids of the two Stormers in every chapter, and of their seats in the duel. */
const [ALPHA, BRAVO] = ['alpha', 'bravo'];

function afterDuel(scenario: Scenario, duel: State): Scenario {
  if (duel.result?.winner !== BRAVO) return scenario;
  const figures = scenario.figures.map(({ leader, ...figure }): ScenarioFigure => {
    if (figure.id === ALPHA)
      return { id: BRAVO, side: figure.side, profile: 'stormer-bravo', ...placeIn(figure) };
    return leader === undefined || leader === ALPHA ? figure : { ...figure, leader };
  });
  return { ...scenario, figures, campaign: { chapter: 2, bravoWonDuel: true } };
}

function placeIn({ position, facing }: ScenarioFigure): Partial<ScenarioFigure> {
  return { ...(position && { position }), ...(facing !== undefined && { facing }) };
}

function veteran(scenario: Scenario, patrol: State, figure: ScenarioFigure): ScenarioFigure {
  const before = findFigure(patrol, figure.id);
  if (!before || profileOf(patrol, before).modelType !== 'ZEOFORM') return figure;
  const survived = before.status !== 'REMOVED';
  const promoted = figure.id === BRAVO && survived && patrol.setup.campaign?.bravoWonDuel;
  const profile = promoted ? 'stormer-bravo-experienced' : figure.profile;
  const full = profilesIn(scenario).get(profile)?.defenses ?? 0;
  return { ...figure, profile, defenses: Math.min(full, survived ? before.defenses + 1 : 1) };
}

function afterPatrol(scenario: Scenario, patrol: State): Scenario {
  const edges = edgesFor(optionsIn(scenario).deployment);
  return {
    ...scenario,
    campaign: { chapter: 3, bravoWonDuel: patrol.setup.campaign?.bravoWonDuel ?? false },
    figures: scenario.figures.map((figure) => veteran(scenario, patrol, figure)),
    forces: scenario.forces.map((force) => {
      const edge = patrol.forces.find(({ seat }) => seat === force.seat)?.edge;
      return edge && edges.includes(edge) ? { ...force, edge } : force;
    }),
    objectives: scenario.objectives.map((objective) => {
      const securedBy = patrol.objectives.find(({ id }) => id === objective.id)?.securedBy;
      return securedBy ? { ...objective, securedBy } : objective;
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
