import { Option } from 'commander';
import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import type { Parameter } from './command.ts';
import { messages } from './messages.ts';

/** An unset shell variable arrives as an empty word, which as a path would mean the working folder. */
function refuseEmpty<T>(value: T, option: string): T {
  if (value === '') throw new Failure(messages.needsValue({ option }));
  return value;
}

function positional<T>(syntax: string, help: Text): Parameter<T> {
  return (command, { language }) => {
    const at = command.argument(syntax, help[language]).registeredArguments.length - 1;
    return () => refuseEmpty(command.processedArgs[at], syntax);
  };
}

function named<T>(syntax: string, help: Text, adjust = (option: Option) => option): Parameter<T> {
  return (command, { language }) => {
    const option = adjust(new Option(syntax, help[language]));
    command.addOption(option);
    return () => refuseEmpty(command.getOptionValue(option.attributeName()), syntax);
  };
}

/** `argument('TABLE', help)` */
export const argument = (name: string, help: Text) => positional<string>(`<${name}>`, help);
export const optionalArgument = (name: string, help: Text) => positional<string | undefined>(`[${name}]`, help);
/** One or more. It must be the last argument. */
export const manyArguments = (name: string, help: Text) => positional<string[]>(`<${name}...>`, help);

/** `option('--policy <KEY>', help)` */
export const option = (syntax: string, help: Text) => named<string | undefined>(syntax, help);
export const requiredOption = (syntax: string, help: Text) =>
  named<string>(syntax, help, (declared) => declared.makeOptionMandatory());

export function repeatedOption(syntax: string, help: Text): Parameter<string[]> {
  const collect = (value: string, earlier: string[] = []) => [...earlier, value];
  return refine(
    named<string[] | undefined>(syntax, help, (declared) => declared.argParser(collect)),
    (values) => values ?? [],
  );
}

/** `flag('--trace', help)` is true when given, and `flag('--no-open', help)` is false when given. */
export const flag = (syntax: string, help: Text) => refine(named<boolean | undefined>(syntax, help), Boolean);

/** `numberOption('--runs <N>', help, { min: 1, max: 1000, whole: true })` */
export function numberOption(
  syntax: string,
  help: Text,
  { min, max, whole = false }: { min: number; max: number; whole?: boolean },
): Parameter<number | undefined> {
  return refine(option(syntax, help), (given) => {
    if (given === undefined) return undefined;
    const value = given.trim() === '' ? Number.NaN : Number(given);
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    const refusal = whole ? messages.needsWholeNumber : messages.needsNumber;
    throw new Failure(refusal({ option: syntax.replace(/ .*/, ''), min, max, given }));
  });
}

/** Checks or converts a parameter's value. `convert` throws a `Failure` to refuse it. */
export function refine<From, To>(parameter: Parameter<From>, convert: (value: From) => To): Parameter<To> {
  return (command, context) => {
    const read = parameter(command, context);
    return async () => convert(await read());
  };
}

export function choiceOption<const T>(
  name: string,
  help: Text,
  meanings: Readonly<Record<string, T>>,
): Parameter<T | undefined> {
  const known = Object.keys(meanings).join('|');
  return refine(option(`${name} <${known}>`, help), (given) => {
    if (given === undefined || Object.hasOwn(meanings, given)) return meanings[given ?? ''];
    throw new Failure(messages.badChoice({ option: name, known, given }));
  });
}
