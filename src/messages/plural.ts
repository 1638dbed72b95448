type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Picks a language's form for a count. `#` in a form stands for the number. */
export function pluralsOf(tag: string): (count: number, forms: Forms) => string {
  return (count, forms) =>
    (forms[new Intl.PluralRules(tag).select(count)] ?? forms.other).replace('#', `${count}`);
}
