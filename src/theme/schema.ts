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

/** The keys directly under a schema, in any of its forms. Those of a form with a title, such as "entry", come with it. */
export function keysOf(schema: Schema, owner?: string): [key: string, schema: Schema, owner: string | undefined][] {
  const title = schema.title ?? owner;
  const inner = [schema.anyOf ?? [], schema.items ?? [], schema.additionalProperties ?? []].flat();
  return [
    ...Object.entries(schema.properties ?? {}).map(([key, each]): ReturnType<typeof keysOf>[number] => [
      key,
      each,
      title,
    ]),
    ...inner.flatMap((each) => keysOf(each, title)),
  ];
}
