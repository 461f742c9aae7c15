// `turnkeeper/sdk`: all that a game is written with. docs/sdk.md is its reference.

// Keep to `export *` here. Named re-exports compile to an object that V8 reads slowly, and rules read this one all the time.
export * from './exports/defining';
export * from './exports/contract';
export * from './exports/kit';
export * from './exports/cells';
export * from './exports/table';
