import { z } from "zod";
import { OPERATIONS, type Operation } from "./operations.ts";
import { Problem } from "./responses.ts";

type Schemas = Record<string, unknown>;

/** A reference to the schema, with it and every named schema inside it filed under `components`. */
function referTo(schema: z.ZodType, components: Schemas): Schemas {
  // As input, an object is open unless declared strict, so a later field breaks no one's validator.
  const generated = JSON.stringify(z.toJSONSchema(z.object({ schema }), { io: "input" }));
  const { $defs, properties } = JSON.parse(generated.replaceAll('"#/$defs/', '"#/components/schemas/')) as {
    $defs?: Record<string, Schemas>;
    properties: { schema: Schemas };
  };
  for (const [name, { id, ...definition }] of Object.entries($defs ?? {})) components[name] = definition;
  return properties.schema;
}

function describe({ id, method, summary, request, response }: Operation, components: Schemas): Schemas {
  const content = (type: string, schema: z.ZodType): Schemas => ({
    [type]: { schema: referTo(schema, components) },
  });
  const fields = Object.entries<z.ZodType>(request.shape);
  const input =
    method === "GET"
      ? {
          parameters: fields.map(([name, field]) => ({
            name,
            in: "query",
            description: field.description,
            schema: referTo(field, components),
          })),
        }
      : { requestBody: { required: true, content: content("application/json", request) } };
  const responses = {
    200: { description: "The result, with its math", content: content("application/json", response) },
    "4XX": {
      description: "Bad input, or too many requests",
      content: content("application/problem+json", Problem),
    },
  };
  return { [method.toLowerCase()]: { operationId: id, summary, ...input, responses } };
}

export function openApiDocument(): Schemas {
  const schemas: Schemas = {};
  return {
    openapi: "3.1.0",
    info: {
      title: "CAFO permit portal",
      version: "1",
      description:
        "Animal units, filing deadlines, herd plans, manure and storage under ch. NR 243, Wis. Adm. Code. It needs no sign-in and stores nothing.",
    },
    paths: Object.fromEntries(OPERATIONS.map((operation) => [operation.path, describe(operation, schemas)])),
    components: { schemas },
  };
}
