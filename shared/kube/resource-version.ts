/** Compares two resourceVersions of one Kind. They are decimal integers that only grow, and may not fit a number. */
export function isOlderVersion(version: string, than: string): boolean {
  return version.length === than.length ? version < than : version.length < than.length;
}
