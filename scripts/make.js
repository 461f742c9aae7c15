// `node scripts/make.js STEP...` does whichever of the named steps is out of date. It runs before anything is installed.
const { execFileSync, execSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const root = path.join(__dirname, '..');
const at = (...parts) => path.join(root, ...parts);
const readJson = (file) => (fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {});
// Standard output is left to the program that follows.
const quietly = { cwd: root, stdio: ['ignore', 2, 2] };
const tsc = (...flags) =>
  execFileSync(process.execPath, [at('node_modules/typescript/bin/tsc'), ...flags], quietly);

/** Installs what a package's lockfile lists, for the package and these workspaces. */
function install(folder = '.', workspaces = []) {
  const { packages } = readJson(at(folder, 'package-lock.json'));
  const wanted = ['', ...workspaces].flatMap((name) =>
    Object.keys({ ...packages[name].dependencies, ...packages[name].devDependencies }),
  );
  const isCurrent = (name) =>
    readJson(at(folder, 'node_modules', name, 'package.json')).version ===
    packages[`node_modules/${name}`].version;
  // npm writes this last, so an install that was cut off has none.
  const isWhole = fs.existsSync(at(folder, 'node_modules/.package-lock.json'));
  if (isWhole && wanted.every(isCurrent)) return;
  console.error('Installing packages...');
  // `npm ci` would first remove what is there, from under a server that is running.
  const command = isWhole ? 'install --no-save' : 'ci';
  const scope = workspaces.length > 0 ? '' : '--workspaces=false';
  execSync(`npm ${command} ${scope} --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error`, {
    ...quietly,
    cwd: at(folder),
  });
}

/** The same, with what the tests and the checks need. */
function tools() {
  install('.', ['tools']);
}

/** Runs `make` unless its stamp is newer than everything in `sources`. */
function unlessFresh(stamp, sources, make) {
  const files = sources.flatMap((source) =>
    fs.statSync(at(source)).isDirectory()
      ? [at(source), ...fs.readdirSync(at(source), { recursive: true }).map((name) => at(source, name))]
      : [at(source)],
  );
  const made = fs.statSync(at(stamp), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (files.every((file) => fs.statSync(file).mtimeMs <= made)) return;
  make();
  fs.writeFileSync(at(stamp), '');
}

/** What browsers load, so that none of it comes from another host. */
function assets() {
  unlessFresh('dist/.assets', ['web', 'src/client', 'package-lock.json'], () => {
    fs.rmSync(at('dist/public'), { recursive: true, force: true });
    fs.cpSync(at('web/public'), at('dist/public'), { recursive: true });
    const graphiql = [
      'graphiql/graphiql.min.js',
      'graphiql/graphiql.min.css',
      'graphql-ws/umd/graphql-ws.min.js',
      'react/umd/react.production.min.js',
      'react-dom/umd/react-dom.production.min.js',
    ];
    for (const file of graphiql)
      fs.cpSync(at('node_modules', file), at('dist/public/graphiql', path.basename(file)));
    require('esbuild').buildSync({
      entryPoints: [
        ['main.tsx', 'page'],
        ['styles/page.css', 'page'],
        ['live/worker.ts', 'worker'],
      ].map(([file, out]) => ({ in: at('web/src', file), out })),
      outdir: at('dist/public'),
      bundle: true,
      minify: true,
      format: 'iife',
      target: ['chrome120', 'firefox120', 'safari17'],
      loader: { '.woff2': 'file' },
    });
    const licences = [
      'preact/LICENSE',
      'eventsource-parser/LICENSE',
      'graphql-ws/LICENSE.md',
      '@fontsource-variable/inter/LICENSE',
    ];
    for (const file of licences)
      fs.cpSync(
        at('node_modules', file),
        at('dist/public/licenses', `${path.basename(path.dirname(file))}.txt`),
      );
  });
}

function build() {
  assets();
  unlessFresh('dist/.compiled', ['src', 'migrations', 'tsconfig.json', 'package-lock.json'], () => {
    console.error('Building...');
    for (const folder of ['dist/src', 'dist/migrations'])
      fs.rmSync(at(folder), { recursive: true, force: true });
    tsc();
    fs.chmodSync(at('dist/src/cli/main.js'), 0o755);
  });
}

/** The source as the tests run it: as it is built, but unchecked. Other compilers' output ran the rules slower. */
function transpile() {
  unlessFresh('dist/.transpiled', ['src', 'migrations', 'tsconfig.json'], () => {
    fs.rmSync(at('dist/transpiled'), { recursive: true, force: true });
    tsc('--noCheck', '--declaration', 'false', '--outDir', 'dist/transpiled');
  });
}

/** The benchmark's peers are no dependency of the product. */
function peers() {
  install('bench');
}

/** The example app is a package of its own, since its generators need TypeScript 5. */
function app() {
  install('examples/app');
}

for (const step of process.argv.slice(2)) ({ install, tools, assets, build, transpile, app, peers })[step]();
