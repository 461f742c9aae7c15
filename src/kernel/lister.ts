import { jsonSchemaOf, type Action, type ActionRule, type AnyActionRule, type FieldLimits } from './actions';
import type { Awaited, Ruleset } from './ruleset';
import { known } from './schema';
import type { Figure, State } from './state';
import { whileStill } from './still';

/** The limits of the legal actions of one type that a list cannot hold. */
export interface Form {
  readonly type: string;
  readonly figure: string | null;
  /** JSON Schema of the whole action. */
  readonly schema: Readonly<Record<string, unknown>>;
}

/** What a list asks of a rule. Declarations come in many shapes, and V8 reads one shape several times quicker. */
interface Listing {
  readonly rule: AnyActionRule;
  readonly able: AnyActionRule['able'];
  readonly options: AnyActionRule['options'];
  readonly check: AnyActionRule['check'];
}

function listingOf(rule: AnyActionRule): Listing {
  return {
    rule,
    able: rule.able?.bind(rule),
    options: rule.options.bind(rule),
    check: rule.optionsAreLegal ? undefined : rule.check?.bind(rule),
  };
}

interface Answers {
  readonly byFigure: readonly Listing[];
  readonly bySeat: readonly Listing[];
}

function formOf(rule: AnyActionRule, figure: string | null, limits: FieldLimits): Form {
  const whole = jsonSchemaOf(rule);
  const narrower = figure === null ? limits : { figure: { const: figure }, ...limits };
  const properties: Record<string, unknown> = { ...whole.properties };
  for (const [field, limit] of Object.entries(narrower)) {
    const declared = properties[field];
    properties[field] = typeof declared === 'object' ? Object.assign({}, declared, limit) : limit;
  }
  return { type: rule.type, figure, schema: { ...whole, properties } };
}

/** Lists the legal answers to a decision, in a state that holds only what the deciding seat knows. */
export class Lister {
  readonly hasForms: boolean;
  private readonly answers: ReadonlyMap<string, Answers>;

  constructor(private readonly ruleset: Ruleset) {
    const { actions, decisions } = ruleset;
    this.hasForms = actions.some((rule) => 'form' in rule);
    this.answers = new Map(
      Object.keys(decisions).map((decision) => {
        const rules = actions.filter((rule) => rule.decisions.includes(decision));
        const by = (actor: ActionRule['actor']): Listing[] =>
          rules.filter((rule) => rule.actor === actor).map(listingOf);
        return [decision, { byFigure: by('FIGURE'), bySeat: by('SEAT') }];
      }),
    );
  }

  actions(state: State, awaited: Awaited): Action[] {
    const legal: Action[] = [];
    whileStill(state, () =>
      this.forEachAble(state, awaited, ({ options, check }, actor) => {
        for (const action of options(state, actor)) if (!check?.(state, actor, action)) legal.push(action);
      }),
    );
    return legal;
  }

  forms(state: State, awaited: Awaited): Form[] {
    const forms: Form[] = [];
    this.forEachAble(state, awaited, ({ rule }, actor) => {
      const limits = rule.form?.(state, actor);
      if (limits) forms.push(formOf(rule, typeof actor === 'string' ? null : actor.id, limits));
    });
    return forms;
  }

  private forEachAble(
    state: State,
    awaited: Awaited,
    visit: (listing: Listing, actor: Figure | string) => void,
  ): void {
    const { byFigure, bySeat } = known(this.answers.get(awaited.decision), 'such decision');
    if (byFigure.length > 0) {
      for (const figure of state.figures) {
        if (this.ruleset.checkActor(state, figure, awaited)) continue;
        for (const each of byFigure) if (!each.able?.(state, figure)) visit(each, figure);
      }
    }
    for (const each of bySeat) if (!each.able?.(state, awaited.seat)) visit(each, awaited.seat);
  }
}
