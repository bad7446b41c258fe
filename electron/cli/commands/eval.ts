import { Failure } from '#core/base/text/failure.ts';
import { CellFault } from '#core/engine/formula/fault.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { isRule } from '#core/engine/schema/descriptor.ts';
import { ContentFailure, defineCommand, type Parameter } from '../command.ts';
import { argument } from '../parameters.ts';
import { type LoadedProject, projectArgument } from '../project.ts';
import { messages } from './messages.ts';

/** A formula may start with a minus sign, which would otherwise be taken for an option. */
const formulaArgument: Parameter<string> = (command, context) =>
  argument('FORMULA', messages.evalFormula)(command.allowUnknownOption(), context);

function explain(fault: CellFault, source: string, { resolver }: LoadedProject): Failure {
  if (fault.cause) {
    const { table, key = '', column = '' } = parseAddress(fault.cause);
    return new ContentFailure((resolver.cell(table, key, column)?.fault ?? fault).text, { address: fault.cause });
  }
  const reason = fault.span ? messages.atCharacter({ reason: fault.text, at: fault.span.start + 1 }) : fault.text;
  return new Failure(reason, /^[\p{L}_][\p{L}\p{N}_]*(\.[\p{L}\p{N}_]+)+$/u.test(source) ? { address: source } : {});
}

export default defineCommand({
  name: 'eval',
  summary: messages.eval,
  parameters: { loaded: projectArgument, written: formulaArgument },
  run({ loaded, written }) {
    const source = written.trim().replace(/^=/, '');
    const result = loaded.resolver.evaluate(source);
    if (result instanceof CellFault) throw explain(result, source, loaded);
    const json = isRule(result) ? { inputs: result.inputs, expression: result.expression } : result;
    return { json, lines: [typeof json === 'string' ? json : JSON.stringify(json)] };
  },
});
