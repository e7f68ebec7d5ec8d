import type { z } from "zod";
import type { IsoDate } from "#lib/dates";
import { deadlinesFor } from "#lib/deadlines";
import { InputError } from "#lib/core";
import { estimateManure, readDimensions, usableCapacityOf } from "#lib/manure";
import { offThread } from "#server/platform";
import { answerAnimalUnits } from "./animal-units.ts";
import { parseRequest } from "./parse-request.ts";
import { answerPlanRequest, herdOf, isSmallPlan } from "./plans.ts";
import { AnimalUnitsRequest, CapacityQuery, DeadlinesQuery, ManureRequest, PlanRequest } from "./requests.ts";
import {
  AnimalUnitsResponse,
  CapacityResponse,
  DeadlinesResponse,
  ManureResponse,
  PlanResponse,
} from "./responses.ts";

export interface Operation {
  id: string;
  path: string;
  /** A GET reads its query, and a POST its JSON body. */
  method: "GET" | "POST";
  summary: string;
  request: z.ZodObject;
  response: z.ZodType;
  answer: (input: unknown, today: IsoDate) => unknown;
}

const planOffThread = offThread(
  answerPlanRequest,
  { name: "answer-plan", beside: import.meta.url },
  isSmallPlan,
);

/** The router and the OpenAPI document both read this list. */
export const OPERATIONS: Operation[] = [
  {
    id: "calculateAnimalUnits",
    path: "/api/v1/animal-units",
    method: "POST",
    summary: "Size a herd by both methods of NR 243.05",
    request: AnimalUnitsRequest,
    response: AnimalUnitsResponse,
    answer(input: unknown): unknown {
      const { animals, ...facts } = parseRequest(AnimalUnitsRequest, input);
      return answerAnimalUnits(herdOf(animals), facts);
    },
  },
  {
    id: "countDeadlines",
    path: "/api/v1/deadlines",
    method: "GET",
    summary: "Count the filing deadlines of NR 243.12(1) from one or more dates",
    request: DeadlinesQuery,
    response: DeadlinesResponse,
    answer(input: unknown, date: IsoDate): unknown {
      const { today = date, ...facts } = parseRequest(DeadlinesQuery, input);
      if (Object.keys(facts).length > 0)
        return { today, deadlines: deadlinesFor(facts, today) } satisfies z.output<typeof DeadlinesResponse>;
      throw new InputError("Give becomesLarge, purchased, expires or construction.", {
        field: "becomesLarge",
      });
    },
  },
  {
    id: "planGrowth",
    path: "/api/v1/plan",
    method: "POST",
    summary: "Find when a growing herd reaches 1,000 AU, and what follows",
    request: PlanRequest,
    response: PlanResponse,
    answer(input: unknown, today: IsoDate): unknown {
      const request = parseRequest(PlanRequest, input);
      return planOffThread({ ...request, today: request.today ?? today });
    },
  },
  {
    id: "estimateManure",
    path: "/api/v1/manure",
    method: "POST",
    summary: "Estimate a herd's manure in a year, and the acres to spread it on",
    request: ManureRequest,
    response: ManureResponse,
    answer(input: unknown): z.output<typeof ManureResponse> {
      const { animals, ...practices } = parseRequest(ManureRequest, input);
      return estimateManure(herdOf(animals), practices);
    },
  },
  {
    id: "measureCapacity",
    path: "/api/v1/capacity",
    method: "GET",
    summary: "Work out what a pond, pit or tank holds from its dimensions",
    request: CapacityQuery,
    response: CapacityResponse,
    answer(input: unknown): z.output<typeof CapacityResponse> {
      const query = parseRequest(CapacityQuery, input);
      return usableCapacityOf(readDimensions((name) => query[name] ?? ""));
    },
  },
];
