import { excerpt } from './problems';
import { Referee } from './referee';
import type { Ruleset, Scenario } from './ruleset';

/** The games that one server, engine or arena plays. */
export class Registry {
  readonly ids: readonly string[];
  /** The scenarios that come with them, by ids such as `dark-horizon/fast-play`. */
  readonly scenarios: ReadonlyMap<string, Scenario>;
  private readonly referees: ReadonlyMap<string, Referee>;

  constructor(readonly rulesets: readonly Ruleset[]) {
    this.referees = new Map(rulesets.map((ruleset) => [ruleset.id, new Referee(ruleset)]));
    this.ids = rulesets.map(({ id }) => id);
    const repeated = this.ids.find((id, index) => this.ids.indexOf(id) < index);
    if (repeated) throw new Error(`Two rulesets have the id "${repeated}". Change one of them.`);
    this.scenarios = new Map(
      rulesets.flatMap(({ id, scenarios }) =>
        Object.entries(scenarios).map(([name, scenario]) => [`${id}/${name}`, scenario]),
      ),
    );
  }

  find(id: string): Referee | undefined {
    return this.referees.get(id);
  }

  refereeOf(id: string): Referee {
    const referee = this.referees.get(id);
    if (!referee) throw new RulesetNotLoaded(id);
    return referee;
  }
}

export class RulesetNotLoaded extends Error {
  constructor(id: string) {
    super(
      `The ruleset "${excerpt(id)}" is not loaded. Name its package in TURNKEEPER_RULESETS or --rulesets.`,
    );
  }
}
