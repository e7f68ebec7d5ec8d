import { relative } from "@react-router/dev/routes";

const { route } = relative("app/routes/deadlines");

export default [
  route("home", "home.tsx"),
  route("portfolio", "portfolio.tsx"),
  route("portfolio/export", "portfolio-export.ts"),
  route("reminders", "reminders.tsx"),
  route("reminders/stop/:token", "stop-reminders.tsx"),
  route("calendar/:token/deadlines.ics", "calendar-feed.ts"),
  route("operations/:id/deadlines/:key", "deadline.tsx"),
  route("operations/:id/deadlines/:key/calendar.ics", "deadline-calendar.ts"),
];
