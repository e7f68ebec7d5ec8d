import { relative } from "@react-router/dev/routes";

const { route } = relative("app/routes/permits");

export default [
  route("claim", "claim.tsx"),
  route("operations/:id/permit", "permit.tsx"),
  route("operations/:id/permit/new", "new.tsx"),
  route("operations/:id/permit/change", "change.tsx"),
  route("operations/:id/permit/owner", "owner.tsx"),
  route("operations/:id/permit/papers", "papers.tsx"),
  route("operations/:id/permit/papers/:fileId", "permit-file.ts"),
  route("operations/:id/permit/end", "end.tsx"),
  route("operations/:id/permit/exemption", "exemption.tsx"),
  route("operations/:id/permit/exemption/letter.pdf", "exemption-letter.ts"),
  route("staff/permits", "dashboard.tsx"),
  route("staff/permits/decisions", "decisions.tsx"),
  route("staff/permits/export", "export.ts"),
  route("staff/permits/import", "import.tsx"),
];
