import { counted, detailListing, inWords, leftTheBoard, type Detail, type Result } from '../../sdk';
import { heldBy, isStructure, opponentOf, profileOf, weaponOf, type Figure, type State } from './state';
import { leadByStanding } from './turn/victory';

export function briefing(state: State): string {
  const { useCohesion, objectivesToWin, fortifiedToWin, demolitionWins, regroupQuota, regroupLimit } =
    state.setup.options;
  const objectives = state.objectives.length;
  const holding = (count: number | null, what: string): string | false =>
    count !== null &&
    count <= objectives &&
    `by holding ${counted(count, 'objective')}${what} during any Regroup`;
  const ways = [
    'by leaving the enemy no figure on the table',
    useCohesion && 'by reducing its Cohesion to 0',
    demolitionWins && 'by destroying all its structures',
    holding(objectivesToWin, ''),
    holding(fortifiedToWin, ' with structures'),
  ];
  const when =
    regroupQuota !== null && regroupQuota < regroupLimit
      ? `both sides have played out their ${counted(regroupQuota, 'Regroup')}`
      : `a side has taken ${counted(regroupLimit, 'Regroup')}`;
  const measures = [objectives > 0 && 'objectives', useCohesion && 'Cohesion', 'Defenses'];
  return `A side wins ${ways.filter(Boolean).join(', or ')}. Once ${when}, the side with more ${measures.filter(Boolean).join(', then more ')} wins.`;
}

export function scoreLabel({ objectives }: State): string {
  return objectives.length > 0 ? 'Objectives held' : 'Figures on the table';
}

export function resultText(state: State, { reason, winner }: Result): string | undefined {
  if (winner === null) {
    return {
      MUTUAL_DEFEAT: 'Both sides were beaten in one activation.',
      OBJECTIVES: 'Both sides held enough objectives during a Regroup.',
      REGROUP_LIMIT: 'The Regroups ran out with the sides level.',
    }[reason];
  }
  const loser = opponentOf(state, winner);
  return {
    ELIMINATION: `The ${loser} seat had no figure left on the table.`,
    COHESION: `The ${loser} seat lost its last Cohesion.`,
    DEMOLITION: `The ${loser} seat lost its last structure.`,
    OBJECTIVES: `The ${winner} seat held ${counted(heldBy(state, winner).length, 'objective')} during a Regroup.`,
    REGROUP_LIMIT: `The Regroups ran out, and the ${winner} seat had more ${leadByStanding(state)?.measure}.`,
  }[reason];
}

export function details(state: State, figure: Figure): Detail[] {
  const structure = isStructure(state, figure);
  if (figure.status === 'REMOVED') return [leftTheBoard(structure ? 'Destroyed' : 'Removed')];
  if (structure) return [];
  return [
    ...detailListing('Weapons', figure.arsenal, (id) => weaponOf(state, id).name),
    ...detailListing('Skills', figure.skills.map(inWords)),
    { label: 'Defenses', value: `${figure.defenses}/${profileOf(state, figure).defenses}` },
    ...detailListing('System Overloads', figure.overloads.map(inWords)),
  ];
}
