/** The query of the page's address. Some editors leave `&amp;` in one. */
export const pageQuery = (): URLSearchParams =>
  new URLSearchParams(location.search.replace(/&(amp;)+/g, '&'));

/** The shared link in a query, however a mail program, a chat or a sentence has wrapped it. */
export function linkIn(query: string): string | null {
  const written = /[?&](?:amp(?:;|%3B))*slide-puzzle(?:=|%(?:25)*3D)([^&]{0,999})/i.exec(
    query,
  )?.[1];
  if (written === undefined) return null;
  const decoded = new URLSearchParams(`=${written}`).get('') as string;
  return decoded
    .toLowerCase()
    .replace(/[?&#].*/s, '')
    .replace(/[^\p{L}\p{N}]+$/u, '')
    .trim();
}
