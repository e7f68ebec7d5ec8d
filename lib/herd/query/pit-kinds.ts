/** By the values that the application's own question has, so that a handoff can answer it. */
export const PIT_KINDS = {
  "earthen-lagoon": "Earthen lagoon or pond",
  "concrete-pit": "Concrete pit",
  "above-ground-tank": "Above-ground tank",
  "under-barn-pit": "Pit under a barn",
};
