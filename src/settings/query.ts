/** The query of the page's address. Some editors leave `&amp;` in one. */
export const pageQuery = (): URLSearchParams =>
  new URLSearchParams(location.search.replaceAll('&amp;', '&'));
