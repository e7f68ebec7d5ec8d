import type { Question, Section } from "../engine/index.ts";

export const OPERATION_STEP = "About the farm";

const ENTITY_TYPES = [
  { value: "llc", label: "Limited liability company (LLC)" },
  { value: "corporation", label: "Corporation" },
  { value: "partnership", label: "Partnership" },
  { value: "sole-proprietor", label: "Sole proprietorship" },
  { value: "other", label: "Another kind" },
];

function adviser(id: "consultant" | "engineer", role: string): Question[] {
  return [
    {
      id: `${id}Name`,
      type: "text",
      label: `Name of the ${role.toLowerCase()}`,
      heading: role,
      optional: true,
    },
    { id: `${id}Firm`, type: "text", label: `${role}'s firm`, optional: true },
    { id: `${id}Phone`, type: "phone", label: `${role}'s phone`, optional: true },
    { id: `${id}Email`, type: "email", label: `${role}'s email`, optional: true },
  ];
}

export const CONTACTS: Section = {
  id: "contacts",
  title: "Contacts",
  part: "3400-25",
  pages: [
    {
      id: "operation",
      title: "The operation",
      step: OPERATION_STEP,
      intro: "The permit is issued in this name.",
      questions: [
        { id: "legalName", type: "text", label: "Legal name of the operation", autocomplete: "organization" },
        {
          id: "entityType",
          type: "choice",
          label: "Kind of business",
          hint: "It decides who may sign.",
          citation: "Wis. Stat. 283.37(3)",
          options: ENTITY_TYPES,
        },
        { id: "parentCompany", type: "text", label: "Parent company", optional: true },
      ],
    },
    {
      id: "owner",
      title: "Owner or operator",
      step: OPERATION_STEP,
      intro: "DNR writes to this person about the application.",
      questions: [
        { id: "ownerName", type: "text", label: "Name of the owner or operator", autocomplete: "name" },
        { id: "phone", type: "phone", label: "Phone number" },
        { id: "email", type: "email", label: "Email address" },
        {
          id: "street",
          type: "text",
          label: "Street address or PO box",
          heading: "Mailing address",
          autocomplete: "address-line1",
        },
        { id: "city", type: "text", label: "City", autocomplete: "address-level2" },
        { id: "state", type: "text", label: "State", autocomplete: "address-level1" },
        {
          id: "zip",
          type: "text",
          label: "ZIP code",
          autocomplete: "postal-code",
          pattern: { test: /^\d{5}([- ]?\d{4})?$/, advice: "Enter 5 or 9 digits, like 54216." },
        },
      ],
    },
    {
      id: "advisers",
      title: "Crop consultant and engineer",
      step: OPERATION_STEP,
      folded: true,
      intro: "DNR may call them with technical questions. Leave out any that you do not have yet.",
      questions: [...adviser("consultant", "Crop consultant"), ...adviser("engineer", "Design engineer")],
    },
  ],
};
