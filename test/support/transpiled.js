const { readFileSync } = require('node:fs');
const { join, relative } = require('node:path');

const ROOT = join(__dirname, '../..');
const outputOf = (file) => join(ROOT, 'dist/transpiled', relative(ROOT, file)).replace(/\.ts$/, '.js');

/** A Jest transformer that gives a source file as `npm test` has already compiled it. */
module.exports = {
  process(_source, file) {
    const [code, map] = ['', '.map'].map((ending) => readFileSync(outputOf(file) + ending, 'utf8'));
    return { code, map: { ...JSON.parse(map), sources: [file] } };
  },
};
