import { Command } from 'commander';
import type { Finding } from '../testing';

function indented(text: string): string {
  return text.replace(/^/gm, '  ');
}

async function check(name: string, { json }: { json?: boolean }): Promise<void> {
  const { describeThrown, loadPlugIn, registryWith } = await import('../plugins/load.js');
  const { checkRuleset, hooksSchema } = await import('../testing/run.js');
  const { graphqlSchema } = await import('../api/graphql/schema.js');
  const { openApiDocument } = await import('../api/rest/openapi.js');
  const { parseOrFail } = await import('../match/failure.js');
  const compiled = {};
  const plugIn = loadPlugIn(name, compiled);
  // What would stop a server from starting.
  const registry = registryWith([plugIn]);
  graphqlSchema(registry);
  openApiDocument(registry);

  const hooks = parseOrFail(hooksSchema, plugIn.exports.hooks ?? {}, 'hooks');
  const located = ({ cause, ...finding }: Finding): Omit<Finding, 'cause'> => ({
    ...finding,
    message:
      typeof cause === 'string' ? cause : describeThrown(cause, [plugIn.file, ...Object.keys(compiled)]),
  });
  const reports = plugIn.rulesets.map((ruleset) => {
    const report = checkRuleset(ruleset, hooks);
    return { ruleset: ruleset.id, ...report, findings: report.findings.map(located) };
  });
  process.exitCode = reports.some(({ findings }) => findings.length > 0) ? 1 : 0;
  if (json) {
    console.log(JSON.stringify(reports));
    return;
  }
  for (const { ruleset, passed, findings, games, moves } of reports) {
    for (const finding of findings)
      console.log(`FAILED: ${finding.check}\n${indented([finding.message, ...finding.game].join('\n'))}\n`);
    console.log(
      findings.length > 0
        ? `${ruleset} falls short.`
        : `${ruleset} passes all ${passed.length} checks, in ${games} games of ${moves} moves in all.`,
    );
  }
}

export function checkCommand(): Command {
  return new Command('check')
    .description('Play a game at random, and test its rules. Exits with 1 and the shortest failing game.')
    .argument('<ruleset>', 'a package, a folder or a file')
    .option('--json', 'print the report as JSON')
    .action(check);
}
