import type { Shape } from '../engine/shape.ts';
import { en, type Phrase } from '../messages/en.ts';
import { Refusal, refuse, unquoted, type Reader } from './reader.ts';
import { LONGEST_VALUE } from './simple-readers.ts';
import { attributeOf, SETTINGS, type SettingName, type Settings } from './table.ts';

export interface Reading<Value> {
  readonly value: Value;
  /** For the author, in English: what was refused or is doubtful. */
  readonly report?: string;
  /** Present if the value is the default because the given one could not be read. */
  readonly cause?: Phrase;
}

const LONGEST_QUOTATION = 80;
/** HTML knows no curled quotes, so it ends such a value at the first space. */
const CUT_AT_A_SPACE = /^[‘-‟″«»][^\s"'‘-‟′″«»]*$/;

export const quote = (text: string): string =>
  `"${text.slice(0, LONGEST_QUOTATION)}${text.length > LONGEST_QUOTATION ? '…' : ''}"`;

/** Reads an attribute's text or a property's value. Nothing, or empty text, gives the default. */
export function readSetting<Name extends SettingName>(
  name: Name,
  given: unknown,
  size: Shape | null = null,
): Reading<Settings[Name]> {
  const reader = SETTINGS[name] as Reader<Settings[Name]>;
  const { fallback, accepts, longest = LONGEST_VALUE, bare = fallback } = reader;
  if (given === null || given === undefined) return { value: fallback };
  let [whole, text] = ['', ''];
  let report: string | undefined;
  const written = (): string => `${attributeOf(name)}=${quote(whole)}`;
  const warn = (doubt: string): void => {
    report = `${written()}: ${doubt}.`;
  };
  try {
    // An array of arrays keeps its rows.
    const hasRows = Array.isArray(given) && given.some(Array.isArray);
    whole = hasRows ? given.join('/') : String(given);
    text = whole.trim();
    if (whole.length > longest) refuse((messages) => messages.tooLong);
    if (CUT_AT_A_SPACE.test(text)) warn(en.curledQuote);
    const value = unquoted(text) ? reader.read(text, { size, warn }) : bare;
    return { value, report };
  } catch (error) {
    let { cause } = error instanceof Refusal ? error : new Refusal('it is not text');
    if (CUT_AT_A_SPACE.test(text)) cause = (messages) => messages.curledQuote;
    report = `${written()} was ignored: ${cause(en)}. Accepted: ${accepts}.`;
    return { value: fallback, report, cause };
  }
}
