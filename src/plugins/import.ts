import { createRequire, Module } from 'node:module';
import { dirname, sep } from 'node:path';
import { onDemand } from './on-demand';

/** JavaScript by the path of its source. Threads are handed it, so they compile nothing and miss any later edit. */
export type Compiled = Record<string, string>;

const requireOwn: (path: string) => unknown = createRequire(__filename);

/** What a plug-in gets from the running copy, whatever is installed beside it. Each is loaded when first asked for. */
const PROVIDED = {
  get 'turnkeeper/sdk'(): unknown {
    return requireOwn('../sdk');
  },
  get 'turnkeeper/testing'(): unknown {
    return requireOwn('../testing');
  },
  get zod(): unknown {
    return requireOwn('zod');
  },
};

/** jiti leaves plain CommonJS to Node, which would find another copy of us if one is installed beside the file. */
function shadowOtherCopy(file: string): void {
  const requireBeside = createRequire(file);
  for (const name of ['turnkeeper/sdk', 'turnkeeper/testing'] as const) {
    try {
      const path = requireBeside.resolve(name);
      if (path.startsWith(dirname(__dirname) + sep)) return;
      requireBeside.cache[path] ??= Object.defineProperties(new Module(path), {
        loaded: { value: true },
        exports: { get: () => PROVIDED[name] },
      });
    } catch {
      // There is none. Node's attempt will fail, and jiti then runs the file itself.
    }
  }
}

/** Runs a module in TypeScript or JavaScript, and gives its exports. */
export function importFile(file: string, compiled: Compiled): unknown {
  const { createJiti } = onDemand('jiti');
  shadowOtherCopy(file);
  // jiti's own cache is in the shared temporary folder, where another user could put code.
  const compiler = createJiti(file, { fsCache: false });
  const run: (file: string) => unknown = createJiti(file, {
    fsCache: false,
    moduleCache: false,
    virtualModules: PROVIDED,
    transform: (options) => ({ code: (compiled[options.filename ?? ''] ??= compiler.transform(options)) }),
  });
  return run(file);
}
