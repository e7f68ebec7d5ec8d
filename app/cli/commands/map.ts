import { InputError, plural } from "#lib/core";
import { describeSize, measure } from "#lib/geometry";
import { MAP_FILE_LIMITS, readMapFile, type MapFile } from "#lib/map-files";
import type { Command, Invocation } from "../command.ts";
import { paragraphs, section } from "../plain-text.ts";
import { readInput } from "../read-input.ts";

function projectionIn(call: Invocation): number | undefined {
  if (!call.has("projection")) return undefined;
  const code = /^(?:EPSG:)?(\d{4,6})$/i.exec(call.given("projection").trim())?.[1];
  if (!code) throw new InputError("Give an EPSG code, such as 3071.", { field: "--projection" });
  return Number(code);
}

async function read(file: string, call: Invocation): Promise<MapFile> {
  const request = { projection: projectionIn(call), bytes: await readInput(file, MAP_FILE_LIMITS.bytes) };
  try {
    const { question, ...found } = readMapFile(request);
    if (!question) return found;
    const choices = question.choices.map(
      ({ code, name, position: [x, y] }) =>
        `  --projection ${code}  ${name}, at ${y.toFixed(3)}, ${x.toFixed(3)}`,
    );
    const ask = `Give its EPSG code with --projection.${choices.length > 0 ? " These fit its coordinates:" : ""}`;
    throw new InputError([`${question.text} ${ask}`, ...choices].join("\n"));
  } catch (error) {
    throw error instanceof InputError ? error.at({ file }) : error;
  }
}

export default {
  summary: "Measure the shapes in a map file (KML, KMZ, GeoJSON or zipped shapefile)",
  arguments: ["FILE"],
  options: {
    projection: { value: "EPSG", help: "The projection of a file that does not state its own, such as 3071" },
  },
  async run(call) {
    const { features, leftOut, notes } = await read(call.given("FILE"), call);
    return {
      json: {
        features: features.map(({ name, shape }) => ({ name, shape: shape.kind, ...measure(shape) })),
        leftOut,
        notes,
      },
      text: paragraphs(
        section(
          plural(features.length, "shape"),
          features.map(({ name, shape }) => `${name}: ${describeSize(shape)}`),
        ) || "The file holds no shapes.",
        section(
          "Left out",
          leftOut.map(({ name, reason }) => `${name}: ${reason}`),
        ),
        section("To know", notes),
      ),
    };
  },
} satisfies Command;
