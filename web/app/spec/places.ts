import { asList, type Value } from "../types";

/** Returns how many places of a section are left out. */
export function skippedCount(skip: Value | undefined): number {
  const places = asList(skip).flatMap((item) => {
    const [first = 1, last = first] =
      String(item)
        .match(/\d{1,5}/g)
        ?.map(Number) ?? [];
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  return new Set(places).size;
}
