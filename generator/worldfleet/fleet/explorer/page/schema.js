// Reading a JSON Schema, as far as a form needs to.

import { typeOf } from "./json.js";

const asObject = (schema) => (typeOf(schema) === "object" ? schema : {});

function merged(schema, part) {
  const properties = { ...schema.properties, ...part.properties };
  const required = [schema.required, part.required].filter(Array.isArray).flat();
  return { ...part, ...schema, required, ...(Object.keys(properties).length ? { properties } : {}) };
}

/** Each shape that a value may take, with one `type` or none, and no unions left at its top. */
export function variants(given) {
  const { allOf = [], anyOf, oneOf, ...own } = asObject(given);
  const schema = allOf.map(asObject).reduce(merged, own);
  const branches = (anyOf ?? oneOf ?? []).map(asObject);
  // A branch that only says which fields are required is a rule, and no other shape.
  if (branches.some((one) => !schema.properties || one.properties)) {
    return branches.flatMap((branch) => variants(merged(branch, schema)));
  }
  if ("const" in schema) return [{ ...schema, enum: [schema.const] }];
  if (schema.enum) return [schema];
  const implied = (schema.properties && "object") || (schema.items && "array");
  return [schema.type ?? implied].flat().map((type) => ({ ...schema, type }));
}

/** Whether the shape's own control can show `value` without losing any of it. */
export function holds(shape, value) {
  if (shape.enum) return shape.enum.some((one) => JSON.stringify(one) === JSON.stringify(value));
  if ((shape.type === "integer" ? "number" : shape.type) !== typeOf(value)) return false;
  return (
    shape.type !== "object" ||
    !shape.properties ||
    Object.keys(value).every((name) => Object.hasOwn(shape.properties, name))
  );
}

export function typeName(shape) {
  if (shape.enum) return "choice";
  if (shape.type === "array" && variants(shape.items).length === 1)
    return `list of ${typeName(variants(shape.items)[0])}`;
  return shape.format ?? shape.type ?? "JSON";
}
