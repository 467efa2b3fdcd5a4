// A wiki may lie below the top of its work tree, so one file has two relative paths: `src/a.ts` to the wiki
// in `packages/api/`, and `packages/api/src/a.ts` to Git. Any string passes for either kind, so callers need
// no casts, but the compiler refuses one kind where the other is wanted. Both use forward slashes.

/** A path from the project root, which is the folder that holds the wiki. */
export type ProjectPath = string & { readonly startsAt?: "project root" };

/** A path from the top of the Git work tree. */
export type TreePath = string & { readonly startsAt?: "top of the work tree" };
