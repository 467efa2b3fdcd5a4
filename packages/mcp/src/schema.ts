import type * as z from "zod";

/**
 * The SDK labels every schema as draft 7, which a client may refuse. A schema with no label is read as 2020-12, which
 * every client supports. Ours use only keywords that mean the same in both.
 */
export const unlabelled = <T extends z.ZodObject>(schema: T): T => schema.meta({ $schema: undefined });
