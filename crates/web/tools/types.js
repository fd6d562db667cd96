// Writes api.d.ts from the server's OpenAPI document, so that `tsc` checks each request and reply.

import { writeFileSync } from "node:fs";

import { serve } from "./server.js";

const PRIMITIVES = {
  string: "string",
  integer: "number",
  number: "number",
  boolean: "boolean",
  null: "null",
};

const joined = (types, sign) => (types.length === 1 ? types[0] : `(${types.join(` ${sign} `)})`);

/** What is deprecated is left out, so that no page can use it. */
function objectOf({ properties = {}, required = [], additionalProperties }) {
  const members = Object.entries(properties)
    .filter(([, schema]) => !schema.deprecated)
    .map(([key, schema]) => `${JSON.stringify(key)}${required.includes(key) ? "" : "?"}: ${typeOf(schema)}`);
  if (additionalProperties && !members.length) members.push(`[key: string]: ${typeOf(additionalProperties)}`);
  return `{ ${members.join("; ")} }`;
}

function typeOf(schema) {
  if (schema.$ref) {
    const { $ref, ...others } = schema;
    return joined([$ref.split("/").at(-1), ...partsOf(others)], "&");
  }
  const parts = partsOf(schema);
  return parts.length ? joined(parts, "&") : "unknown";
}

/** A value has all of these types at once. */
function partsOf(schema) {
  if (schema.const !== undefined) return [JSON.stringify(schema.const)];
  if (schema.enum)
    return [
      joined(
        schema.enum.map((value) => JSON.stringify(value)),
        "|",
      ),
    ];
  const own = [schema.type ?? []].flat().map((type) => {
    if (type === "object") return objectOf(schema);
    if (type !== "array") return PRIMITIVES[type];
    return schema.prefixItems ? `[${schema.prefixItems.map(typeOf)}]` : `${typeOf(schema.items ?? {})}[]`;
  });
  const unions = [own, schema.oneOf?.map(typeOf), schema.anyOf?.map(typeOf)].filter((all) => all?.length);
  return [...unions.map((all) => joined(all, "|")), ...(schema.allOf ?? []).map(typeOf)];
}

/** The fields of the path, the query and the body make one request. */
function routeOf({ parameters, requestBody, responses }) {
  const json = (part) => part?.content["application/json"]?.schema;
  const { properties = {}, required = [] } = structuredClone(json(requestBody) ?? {});
  for (const parameter of parameters.filter(({ name }) => name !== "format")) {
    properties[parameter.name] = parameter.schema;
    if (parameter.required) required.push(parameter.name);
  }
  return `{ request: ${objectOf({ properties, required })}; reply: ${typeOf(json(responses[200]) ?? {})} }`;
}

function declarations({ paths, components }) {
  const [routes, uses, documents] = [[], [], []];
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      const route = JSON.stringify(`${method.toUpperCase()} ${path}`);
      routes.push(`${route}: ${routeOf(operation)};`);
      if (operation.operationId) uses.push(`"${path.slice(1).replaceAll("/", " ")}": Routes[${route}];`);
      if (operation.parameters.some(({ name }) => name === "format")) documents.push(route);
    }
  }
  return [
    "// tools/types.js writes this file.",
    "declare namespace Api {",
    ...Object.entries(components.schemas).map(([name, schema]) => `type ${name} = ${typeOf(schema)};`),
    ...["interface Routes {", ...routes, "}"],
    ...["interface Uses {", ...uses, "}"],
    `type RouteWithHtml = ${documents.join(" | ")};`,
    'type Request<R extends keyof Routes> = Routes[R]["request"];',
    'type Reply<R extends keyof Routes> = Routes[R]["reply"];',
    "}\n",
  ].join("\n");
}

const { url, stop } = await serve();
try {
  const document = await (await fetch(new URL("api/v1/openapi.json", url))).json();
  writeFileSync(new URL("../api.d.ts", import.meta.url), declarations(document));
} finally {
  await stop();
}
