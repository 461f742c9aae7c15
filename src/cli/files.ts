import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Command } from 'commander';
import { registryFor, rulesetsOption, type RulesetsFlag } from './rulesets-option';

type Flags = RulesetsFlag & { readonly json?: boolean };

/** `-` is standard input. */
async function readText(file: string): Promise<string> {
  const { decodeText } = await import('../service/json/encoding.js');
  return file === '-'
    ? decodeText(await buffer(process.stdin), 'The input')
    : decodeText(await readFile(file), file);
}

/** A file's text must not reach the terminal as control codes. */
function say(line: string): void {
  console.log(line.replace(/\p{Cc}/gu, '\uFFFD'));
}

async function verify(file: string, { json, ...flags }: Flags): Promise<void> {
  const { parseOrFail } = await import('../match/failure.js');
  const { recordSchema } = await import('../match/record.js');
  const { replayRecord } = await import('../match/verify.js');
  const { readJson } = await import('../service/json/documents.js');
  const registry = await registryFor(flags);
  const document = readJson(await readText(file), file);
  const { verification } = replayRecord(registry, parseOrFail(recordSchema, document));
  const { valid, complete, recordHash, problems, unchecked } = verification;
  process.exitCode = valid ? 0 : 1;
  if (json) {
    say(JSON.stringify(verification));
    return;
  }
  say(
    !valid
      ? 'INVALID'
      : complete
        ? 'Valid: every action and every die checks out.'
        : 'Valid as far as it can be checked.',
  );
  for (const { version, detail } of problems) say(`At version ${version}: ${detail}`);
  for (const { version, detail } of unchecked) say(`Unchecked from version ${version}: ${detail}`);
  if (valid && recordHash) say(`recordHash ${recordHash}`);
}

async function validate(file: string, { json, ...flags }: Flags): Promise<void> {
  const { readScenario, validationOf } = await import('../rulesets/read-scenario.js');
  const registry = await registryFor(flags);
  const checked = readScenario(registry, await readText(file));
  const validation = validationOf(registry, checked);
  process.exitCode = checked.problems ? 1 : 0;
  if (json) say(JSON.stringify(validation));
  else if (!checked.problems) say(`Valid: "${checked.value.name}", a scenario of ${checked.value.ruleset}.`);
  else
    for (const { path, message, line } of validation.issues)
      say(`${file}${line ? `:${line}` : ''}: ${path || 'the scenario'}: ${message}`);
}

export function verifyCommand(): Command {
  return new Command('verify')
    .description('Replay an exported record and derive its dice, with no server. Exits with 1 if it departs.')
    .argument('<file>', 'the record, or - for standard input')
    .option('--json', 'print what POST /v1/verify answers')
    .addOption(rulesetsOption())
    .action(verify);
}

export function validateCommand(): Command {
  return new Command('validate')
    .description('Check a scenario, and list every problem with it. Exits with 1 if there is any.')
    .argument('<file>', 'YAML or JSON, or - for standard input')
    .option('--json', 'print what POST /v1/scenarios/validate answers')
    .addOption(rulesetsOption())
    .action(validate);
}
