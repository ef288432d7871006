/** As much of JSON Schema as describes a theme to an editor. */
export interface Schema {
  title?: string;
  description?: string;
  type?: string | string[];
  examples?: readonly string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema;
  items?: Schema;
  anyOf?: Schema[];
}

/** An editor reads `100` as a number and `true` as a truth, where a theme has only text. */
export const SCALAR: Schema = { type: ["string", "number", "boolean", "null"] };

/** The keys directly under a schema, in any of its forms. */
export function keysOf(schema: Schema): [string, Schema][] {
  const inner = [
    ...(schema.anyOf ?? []),
    ...(schema.items ? [schema.items] : []),
    ...(schema.additionalProperties ? [schema.additionalProperties] : []),
  ];
  return [...Object.entries(schema.properties ?? {}), ...inner.flatMap(keysOf)];
}
