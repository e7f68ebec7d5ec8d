import type { ReactNode } from "react";
import type { TaskLine } from "#server/applications";
import { Link } from "react-router";
import { Tag, type Tone } from "#ui";
import type { TaskStatus } from "#forms/engine";

const STATUSES: Record<TaskStatus, [Tone, string]> = {
  done: ["success", "Done"],
  started: ["warning", "In progress"],
  "not-started": ["neutral", "Not started"],
  optional: ["neutral", "Optional"],
};

export function StatusTag({ status }: { status: TaskStatus }): ReactNode {
  const [tone, label] = STATUSES[status];
  return <Tag tone={tone}>{label}</Tag>;
}

export function TaskList({ title, tasks }: { title: string; tasks: TaskLine[] }): ReactNode {
  if (tasks.length === 0) return null;
  return (
    <section className="tasks">
      <h2>{title}</h2>
      <ul>
        {tasks.map((task) => (
          <li key={task.title}>
            <div>
              <Link to={task.to}>{task.title}</Link>
              {task.hint && <div className="muted small">{task.hint}</div>}
            </div>
            {task.status && <StatusTag status={task.status} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
