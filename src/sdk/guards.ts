import { klona } from 'klona/json';
import { z } from 'zod';
import type { ActionRule, AnyActionRule, Play } from '../kernel/actions';
import type { GameEvent } from '../kernel/events';
import { same } from '../kernel/invariants';
import { check, choiceAmong, describeIssues, fieldsOf, isRecord, toIssue } from '../kernel/problems';
import type { Refusal } from '../kernel/refusal';
import type { Ruleset } from '../kernel/ruleset';
import { keywordSchema } from '../kernel/schema';
import { teamOf, winnersOf } from '../kernel/seats';
import { cloneState, outcomeSchema, type State, type Verdict } from '../kernel/state';
import { strictly } from './schemas';
import { DefinitionError } from './error';

const verdictSchema = z.strictObject({
  outcome: outcomeSchema,
  reason: keywordSchema,
  winner: z.string().nullish(),
  winners: z.array(z.string()).optional(),
});

/**
 * The mistakes that show only in play. Each stops the move that makes it, before anything is stored: a log that does not
 * fold to its state, or that breaks its schemas, could never be mended.
 */
class Guard {
  private readonly eventSchemas: ReadonlyMap<string, z.ZodType>;
  /** Without `setup`, which is checked once and never changes. */
  private readonly changingSchema: z.ZodType;

  constructor(
    private readonly ruleset: Ruleset,
    stateSchema: z.ZodType,
  ) {
    this.eventSchemas = new Map(
      ruleset.events.map(({ type, fields }) => [type, strictly(z.object({ ...fields, type: z.string() }))]),
    );
    const { setup, ...changing } = fieldsOf(stateSchema);
    this.changingSchema = strictly(z.object(changing));
  }

  /** Runs a rule, and holds it to changing the state through declared events alone. */
  run(member: string, play: Play, rule: (play: Play) => void): void {
    const { state } = play;
    const folded = cloneState(state);
    const requireFolded = (): void => this.requireState(member, state, folded);
    rule({
      state,
      emit: (event) => {
        this.requireEvent(member, event);
        play.emit(event);
        this.ruleset.events.find(({ type }) => type === event.type)?.evolve?.(folded, klona(event));
      },
      roll: (purpose, count, sides, note) => {
        this.requireAmong(`${member} rolls for`, purpose, 'rolls', Object.keys(this.ruleset.rolls));
        if (![count, sides].every(Number.isInteger) || count < 0 || sides < 1)
          throw this.error(
            `${member} must give play.roll a purpose, a count and the sides, as in play.roll('${purpose}', 2, 6).`,
          );
        for (const { rule: id } of note?.modifiers ?? []) this.requireRule(member, id);
        return play.roll(purpose, count, sides, note);
      },
      eliminate: (seat) => {
        this.requireAmong(`${member} eliminates`, seat, 'seats', this.ruleset.seats(state));
        play.eliminate(seat);
        folded.out = state.out;
      },
      end: (verdict) => {
        if (!state.result) requireFolded();
        this.requireVerdict(member, state, verdict);
        play.end(verdict);
      },
    });
    if (!state.result) requireFolded();
  }

  refusal(member: string, given: Refusal | null | undefined): Refusal | null {
    if (given === null || given === undefined) return null;
    const written: unknown = given;
    if (!isRecord(written) || typeof written.explain !== 'function')
      throw this.error(`${member} must return null if it is legal, and otherwise refuse(rule, why).`);
    this.requireRule(member, given.rule);
    return given;
  }

  requireRule(member: string, rule: string): void {
    if (!Object.hasOwn(this.ruleset.rules, rule))
      this.requireAmong(`${member} cites`, rule, 'rules', Object.keys(this.ruleset.rules));
  }

  requireAmong(what: string, word: unknown, where: string, choices: readonly string[]): void {
    if (typeof word !== 'string' || !choices.includes(word))
      throw this.error(
        `${what} "${String(word)}", which is not in ${where}${choiceAmong(String(word), choices)}`,
      );
  }

  private requireEvent(member: string, event: GameEvent): void {
    const type: unknown = isRecord(event) ? event.type : event;
    this.requireAmong(`${member} emits`, type, 'events', [...this.eventSchemas.keys()]);
    const schema = this.eventSchemas.get(event.type) ?? z.never();
    this.requireFit(schema, event, `${member} emits a "${event.type}" that does not fit its fields`);
  }

  private requireState(member: string, state: State, folded: State): void {
    const { setup, result, out, ...changing } = state;
    const refolded = new Map(Object.entries(folded));
    const [changed] =
      Object.entries(changing).find(([field, value]) => !same(value, refolded.get(field))) ?? [];
    if (changed !== undefined)
      throw this.error(
        `${member} changes state.${changed} in a way that its events do not. Emit an event, and make the change in its evolve, from the state and the event alone.`,
      );
    this.requireFit(this.changingSchema, changing, `after ${member}, the state does not fit stateSchema`);
    const stray = state.figures.find(({ status, position, facing }) =>
      [position, facing].some((each) => (each !== null) !== (status === 'ACTIVE')),
    );
    if (stray)
      throw this.error(
        `after ${member}, the figure "${stray.id}" is ${stray.status}. A figure has a position and a facing while it is ACTIVE, and both are null otherwise: see removeFigure.`,
      );
  }

  private requireVerdict(member: string, state: State, verdict: Verdict): void {
    const { ruleset } = this;
    this.requireFit(verdictSchema, verdict, `${member} gives play.end a wrong verdict`);
    if (verdict.outcome !== 'WIN' || winnersOf(ruleset, state, verdict).length > 0) return;
    const names = ruleset.seats(state).flatMap((seat) => [seat, teamOf(ruleset, state, seat)]);
    this.requireAmong(`${member} names the winner`, verdict.winner ?? verdict.winners?.[0], 'seats', [
      ...new Set(names),
    ]);
  }

  private requireFit(schema: z.ZodType, value: unknown, problem: string): void {
    const { problems } = check(schema, value);
    if (problems) throw this.error(`${problem} (${describeIssues(problems.map(toIssue))}).`);
  }

  private error(problem: string): DefinitionError {
    return new DefinitionError(this.ruleset.id, [problem]);
  }
}

function guardedAction(guard: Guard, rule: AnyActionRule, resolver: string): ActionRule {
  const member = (name: string): string => `${name} of the action "${rule.type}"`;
  const [ofAble, ofCheck, ofOdds, ofResolve] = [
    member('able'),
    member('check'),
    member('odds'),
    member(resolver),
  ];
  const guarded: AnyActionRule = {
    ...rule,
    able: (state, actor) => guard.refusal(ofAble, rule.able?.(state, actor)),
    check: (state, actor, action) => guard.refusal(ofCheck, rule.check?.(state, actor, action)),
    resolve: (play, actor, action) => guard.run(ofResolve, play, (held) => rule.resolve(held, actor, action)),
  };
  if (!rule.odds) return guarded;
  return {
    ...guarded,
    odds(...asked: Parameters<NonNullable<AnyActionRule['odds']>>) {
      const odds = rule.odds?.(...asked) ?? null;
      for (const modifier of odds?.modifiers ?? []) guard.requireRule(ofOdds, modifier.rule);
      return odds;
    },
  };
}

/** The same ruleset, held to its own declarations as it plays. */
export function guarded(ruleset: Ruleset, stateSchema: z.ZodType): Ruleset {
  const guard = new Guard(ruleset, stateSchema);
  const resolver = 'afterAction' in ruleset ? 'resolve (or afterAction)' : 'resolve';
  const decisions = Object.keys(ruleset.decisions);
  return {
    ...ruleset,
    actions: ruleset.actions.map((rule) => guardedAction(guard, rule, resolver)),
    begin: (play) => guard.run('begin', play, (held) => ruleset.begin(held)),
    proceed: (play) => guard.run('proceed', play, (held) => ruleset.proceed(held)),
    ...(ruleset.withdraw && {
      withdraw: (play, seat) => guard.run('withdraw', play, (held) => ruleset.withdraw?.(held, seat)),
    }),
    checkActor: (...asked) => guard.refusal('checkActor', ruleset.checkActor(...asked)),
    awaited(state) {
      const awaited = ruleset.awaited(state);
      for (const { seat, decision } of [awaited].flat()) {
        guard.requireAmong('awaited gives the seat', seat, 'seats', ruleset.seats(state));
        guard.requireAmong('awaited gives the decision', decision, 'decisions', decisions);
      }
      return awaited;
    },
  };
}
