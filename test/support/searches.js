/** Runs a search to its end, or drops it after that many steps. */
export function drive(search, limit = Infinity) {
  for (let steps = 1; ; steps++) {
    const { done, value } = search.next();
    if (done || steps === limit) return { done, value, steps };
  }
}

export const finish = (search) => drive(search).value;
