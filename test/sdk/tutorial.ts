import { codeBlocks } from '../support/doc-examples';

/** The tutorial's file, as a reader has it before its last step and after. */
export function tutorialSources() {
  const blocks = codeBlocks('tutorial.md', 'ts');
  const [imports, member] = blocks.splice(-2);
  const plain = blocks.join('\n');
  return { plain, foggy: imports + plain.replace('defineRuleset({\n', (opening) => opening + member) };
}
