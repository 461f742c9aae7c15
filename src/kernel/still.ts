import type { State } from './state';

/** The state that is being read, if one is. Each reading has a number of its own. */
const reading: { state: State | null; number: number; begun: number } = { state: null, number: 0, begun: 0 };

/** Does some work that leaves a state as it is, such as listing its legal actions. */
export function whileStill<Value>(state: State, work: () => Value): Value {
  const { state: outer, number } = reading;
  if (outer === state) return work();
  reading.state = state;
  reading.number = ++reading.begun;
  try {
    return work();
  } finally {
    reading.state = outer;
    reading.number = number;
  }
}

/**
 * For what every `check` of a list would work out again, such as who stands where. While the referee lists or rates a
 * state's actions, the value is kept for as long as the calls name the same `subject`. At any other time it is made afresh.
 */
export function oncePerList<S extends State, Value, Subject = void>(
  make: (state: S, subject: Subject) => Value,
): (state: S, subject: Subject) => Value {
  let kept: { readonly number: number; readonly subject: Subject; readonly value: Value } | undefined;
  return (state, subject) => {
    if (state !== reading.state) return make(state, subject);
    if (kept?.number !== reading.number || kept.subject !== subject)
      kept = { number: reading.number, subject, value: make(state, subject) };
    return kept.value;
  };
}

/** The same for a value that repays its making only over a whole list. At any other time it is null. */
export function onlyPerList<S extends State, Value, Subject = void>(
  make: (state: S, subject: Subject) => Value,
): (state: S, subject: Subject) => Value | null {
  const kept = oncePerList(make);
  return (state, subject) => (state === reading.state ? kept(state, subject) : null);
}
