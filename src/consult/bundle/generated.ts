// Files that a program wrote: they cost many tokens and tell a reader little.

const LOCKFILE =
  /(?:\.lock|\.lockfile|[.-]lock\.(?:json|ya?ml|hcl)|(?:^|\/)(?:npm-shrinkwrap\.json|go(?:\.work)?\.sum|Package\.resolved))$/;
const MINIFIED = /(?:[.-]min\.(?:[cm]?js|css)|\.(?:[cm]?js|css)\.map)$/;

/** A lockfile, a minified file or a source map, by its path with forward slashes. */
export const isGenerated = (path: string): boolean => LOCKFILE.test(path) || MINIFIED.test(path);
