// The published types would bring all of Node's globals into the browser's code.
declare module 'papaparse' {
  export function parse(
    text: string,
    options: { delimiter: string; skipEmptyLines: 'greedy' },
  ): { data: string[][]; errors: { code: string }[] };
}
