// What every reader is made of: text as people and CMS editors write it, and a way to refuse it.

import type { Shape } from '../engine/shape.ts';
import type { Phrase } from '../messages/en.ts';

export interface Context {
  /** The author's `size`. */
  readonly size: Shape | null;
  /** Reports something about a value that is used all the same. */
  warn(doubt: string): void;
}

export interface Reader<Value> {
  readonly fallback: Value;
  /** What a report says is accepted. */
  readonly accepts: string;
  /** The most characters that it reads, if that is more than usual. */
  readonly longest?: number;
  /** What an attribute with no value means, if not the fallback. */
  readonly bare?: Value;
  read(text: string, context: Context): Value;
}

export class Refusal {
  readonly cause: Phrase;

  constructor(cause: string | Phrase) {
    this.cause = typeof cause === 'string' ? () => cause : cause;
  }
}

/** A cause that players may see is a phrase. One for the console alone is English text. */
export function refuse(cause: string | Phrase): never {
  throw new Refusal(cause);
}

const QUOTES = /["'`‘-‟′″«»‹›「」]/g;
const WRAPPED_IN_QUOTES = new RegExp(`^${QUOTES.source}(.*)${QUOTES.source}$`, 's');
const INVISIBLE = /\p{Cf}/gu;
const ARABIC_DIGITS = /[٠-٩۰-۹]/g;
const SEPARATORS = /<br\s*\/?>|\band\b|[\s,;/\\|()[\]{}、،]/;

/** Lower-case ASCII where there is an ASCII reading, without the quotes that editors add. */
export const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(QUOTES, '')
    .replace(INVISIBLE, '')
    .replace(ARABIC_DIGITS, (digit) => `${digit.charCodeAt(0) % 16}`)
    .toLowerCase()
    .trim();

export const unquoted = (text: string): string => text.replace(WRAPPED_IN_QUOTES, '$1').trim();

export const wordsOf = (text: string): string[] => text.split(SEPARATORS).filter(Boolean);
